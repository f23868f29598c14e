"""The prior on the true loss rates at the knots, truncated at the floors, and their totals."""

import jax
import jax.numpy as jnp
import numpyro
from jax import Array
from jax.typing import DTypeLike

from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.spline import TotalWeights
from models_py.sampling.target import UNCHECKED, coordinates

FLOOR_SOFTNESS = 0.005  # of the choice of the floor that binds; it only ever errs upward
FLOOR_APPROACH = 0.15  # within this of a floor, the level's coordinate is stretched


def sample_rates(data: AnchoredData, mean_stance: Array, dtype: DTypeLike) -> Array:
    """By leaf and knot: the losses on a day whose profile is 1."""
    # Each coefficient is standardized by its approximate posterior, given the family's mean stance.
    paths, parts, first = [], [], 0
    for basis in data.bases:
        which = slice(first, first := first + len(basis.vectors))
        precision = 1 + basis.precision
        shift = basis.precision * (basis.estimate - mean_stance[which, None] * basis.level)
        raw = coordinates(f"rates_raw_{precision.shape[1]}", *precision.shape).astype(dtype)
        coefficients = shift / precision + raw * jax.lax.rsqrt(precision)
        path = (basis.vectors * coefficients[:, None]).sum(axis=2) + basis.centre[:, None]
        paths.append(path.reshape(-1, data.integrals.shape[1] + 1))
        parts.append((which, coefficients, basis.level))
    rates = jnp.exp(jnp.concatenate(paths))

    lift = _lift_over_floors(data, rates)
    for which, coefficients, level in parts:
        lifted = coefficients + lift[which, None] * level
        numpyro.factor(f"paths_{which.start}", -0.5 * (lifted**2).sum())
    return rates * jnp.exp(lift)[data.leaf_family, None]


def _lift_over_floors(data: AnchoredData, rates: Array) -> Array:
    """A softplus change of variables from each family's level to one that clears its floors."""
    floors = data.floors
    if not floors.log_count.size:
        return jnp.zeros(len(floors.log_count), rates.dtype)
    table = loss_table(data, rates)
    totals = total_at(table, floors.end) - total_at(table, floors.start)
    shortfalls = (floors.log_count - jnp.log(totals + 1e-20)) / FLOOR_SOFTNESS
    shortfall = FLOOR_SOFTNESS * jax.nn.logsumexp(shortfalls, axis=1)
    lift = FLOOR_APPROACH * jax.nn.softplus(shortfall / FLOOR_APPROACH)
    numpyro.factor("floors", -lift.sum() / FLOOR_APPROACH)  # the log Jacobian
    return lift


def loss_table(data: AnchoredData, rates: Array) -> Array:
    """A row for each leaf and segment: the losses before it, and the rates at its two knots."""
    ends = jnp.stack([rates[:, :-1], rates[:, 1:]], axis=-1)
    within = (ends * data.integrals).sum(axis=-1)
    before = within @ jnp.triu(jnp.ones((within.shape[1],) * 2, within.dtype), 1)
    return jnp.concatenate([before[..., None], ends], axis=-1).reshape(-1, 3)


def total_at(table: Array, totals: TotalWeights) -> Array:
    rows = table.at[totals.row].get(**UNCHECKED)
    sums = jnp.zeros(totals.zeros.size, table.dtype).at[totals.place]
    return sums.add((rows * totals.weights).sum(axis=-1), **UNCHECKED).reshape(totals.zeros.shape)
