"""The true losses: their rates at the knots, kept over their floors, and their totals."""

from typing import Any

import jax
import jax.numpy as jnp
import numpyro
from jax import Array
from jax.typing import DTypeLike

from models_py.losses.anchored import priors
from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.scales import normal, scale
from models_py.losses.anchored.timeline import Moments
from models_py.sampling.target import coordinates

FLOOR_SOFTNESS = 0.005  # of the choice of the floor that binds; it only ever errs upward
FLOOR_APPROACH = 0.15  # within this of a floor, the level's coordinate is stretched


def sample_rates(data: AnchoredData, consensus: Array, precision: DTypeLike) -> Array:
    """Daily losses by leaf and knot."""
    volatility = scale("volatility", priors.VOLATILITY, consensus.shape).astype(precision)
    shared_volatility = scale("shared_volatility", priors.SHARED_VOLATILITY).astype(precision)
    shared = normal("shared_path", 0, shared_volatility, data.modes.shared_hold)

    # Given the sources' average lean, each mode is sampled relative to its rough posterior.
    paths, parts, first = [], [], 0
    for families in data.modes.by_size:
        which = slice(first, first := first + len(families.basis))
        mean, variance = families.shared @ shared, volatility[which, None] ** 2
        sure = 1 / variance + families.hold
        pull = families.hold * (families.start - consensus[which, None] * families.level)
        raw = coordinates(f"modes_{mean.shape[1]}", *mean.shape).astype(precision)
        modes = (mean / variance + pull) / sure + raw * jax.lax.rsqrt(sure)
        path = (families.basis * modes[:, None]).sum(axis=2) + families.centre[:, None]
        paths.append(path.reshape(-1, len(shared)))
        parts.append((which, modes - mean, families.level, variance, sure))
    rates = jnp.exp(jnp.concatenate(paths))

    lift = _lift_over_floors(data, rates)
    for which, deviation, level, variance, sure in parts:
        squares = (deviation + lift[which, None] * level) ** 2 / variance
        numpyro.factor(f"paths_{which.start}", -0.5 * (squares + jnp.log(variance * sure)).sum())
    return rates * jnp.exp(lift)[data.leaf_family, None]


def _lift_over_floors(data: AnchoredData, rates: Array) -> Array:
    """Maps each family's level one-to-one onto the levels that clear its floors."""
    floors = data.floors
    if not floors.series.size:
        return jnp.zeros(len(floors.series), rates.dtype)
    totals = total_at(loss_table(data, rates), floors.series, floors.moments)
    shortfalls = (floors.log_count - jnp.log(totals)) / FLOOR_SOFTNESS
    shortfall = FLOOR_SOFTNESS * jax.nn.logsumexp(shortfalls, axis=1)
    lift = FLOOR_APPROACH * jax.nn.softplus(shortfall / FLOOR_APPROACH)
    numpyro.factor("floors", -lift.sum() / FLOOR_APPROACH)  # the map's log derivative
    return lift


def loss_table(data: AnchoredData, rates: Array) -> Array:
    """`Timeline.terms` by series and knot."""
    return jnp.einsum("sj,ktj->skt", data.sums @ rates, data.terms)


def total_at(table: Array, series: Any, moments: Moments) -> Array:
    rows = table.reshape(-1, 3).at[series * table.shape[1] + moments.knot]
    terms = rows.get(mode="promise_in_bounds", wrap_negative_indices=False)
    return (terms * moments.weights).sum(axis=-1)
