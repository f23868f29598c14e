"""The true losses: their rates at the knots, kept over their floors, and their totals."""

import jax
import jax.numpy as jnp
import numpyro
from jax import Array
from jax.typing import DTypeLike

from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.timeline import Totals
from models_py.sampling.target import coordinates

FLOOR_SOFTNESS = 0.005  # of the choice of the floor that binds; it only ever errs upward
FLOOR_APPROACH = 0.15  # within this of a floor, the level's coordinate is stretched


def sample_rates(data: AnchoredData, consensus: Array, precision: DTypeLike) -> Array:
    """By leaf and knot: the losses on a day whose profile is 1."""
    # Given the sources' average lean, each mode is sampled relative to its rough posterior.
    paths, parts, first = [], [], 0
    for families in data.modes:
        which = slice(first, first := first + len(families.basis))
        sure = 1 + families.hold
        pull = families.hold * (families.start - consensus[which, None] * families.level)
        raw = coordinates(f"modes_{sure.shape[1]}", *sure.shape).astype(precision)
        modes = pull / sure + raw * jax.lax.rsqrt(sure)
        path = (families.basis * modes[:, None]).sum(axis=2) + families.centre[:, None]
        paths.append(path.reshape(-1, data.integrals.shape[1] + 1))
        parts.append((which, modes, families.level))
    rates = jnp.exp(jnp.concatenate(paths))

    lift = _lift_over_floors(data, rates)
    for which, modes, level in parts:
        lifted = modes + lift[which, None] * level
        numpyro.factor(f"paths_{which.start}", -0.5 * (lifted**2).sum())
    return rates * jnp.exp(lift)[data.leaf_family, None]


def _lift_over_floors(data: AnchoredData, rates: Array) -> Array:
    """Maps each family's level one-to-one onto the levels that clear its floors."""
    floors = data.floors
    if not floors.log_count.size:
        return jnp.zeros(len(floors.log_count), rates.dtype)
    table = loss_table(data, rates)
    totals = total_at(table, floors.end) - total_at(table, floors.start)
    shortfalls = (floors.log_count - jnp.log(totals + 1e-20)) / FLOOR_SOFTNESS
    shortfall = FLOOR_SOFTNESS * jax.nn.logsumexp(shortfalls, axis=1)
    lift = FLOOR_APPROACH * jax.nn.softplus(shortfall / FLOOR_APPROACH)
    numpyro.factor("floors", -lift.sum() / FLOOR_APPROACH)  # the map's log derivative
    return lift


def loss_table(data: AnchoredData, rates: Array) -> Array:
    """A row for each leaf and segment: the losses before it, and the rates at its two knots."""
    ends = jnp.stack([rates[:, :-1], rates[:, 1:]], axis=-1)
    within = (ends * data.integrals).sum(axis=-1)
    before = within @ jnp.triu(jnp.ones((within.shape[1],) * 2, within.dtype), 1)
    return jnp.concatenate([before[..., None], ends], axis=-1).reshape(-1, 3)


def total_at(table: Array, totals: Totals) -> Array:
    rows = table.at[totals.row].get(mode="promise_in_bounds", wrap_negative_indices=False)
    sums = jnp.zeros(totals.zeros.size, table.dtype).at[totals.place]
    terms = (rows * totals.weights).sum(axis=-1)
    added = sums.add(terms, mode="promise_in_bounds", wrap_negative_indices=False)
    return added.reshape(totals.zeros.shape)
