"""The anchored model's joint density. `docs/losses.md` gives its equations."""

import math
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from jax import Array
from jax.typing import ArrayLike, DTypeLike
from numpy.typing import NDArray

from models_py.losses.anchored import priors
from models_py.losses.anchored.drift import capped, draw_path, follow, memory_over
from models_py.losses.anchored.evidence import VERIFIED, Points
from models_py.losses.anchored.floors import Floors
from models_py.losses.anchored.modes import Modes
from models_py.losses.anchored.timeline import Floats, Moments
from models_py.sampling.target import coordinates, exact_noise, take

FLOOR_SOFTNESS = 0.005  # of the choice of the floor that binds; it only ever errs upward
FLOOR_APPROACH = 0.15  # within this of a floor, the level's coordinate is stretched


class Cells(NamedTuple):
    stance: NDArray[np.int32]
    size: Floats  # claims read
    tail: Floats  # the SD of its claims' log factors on the noise


class Stances(NamedTuple):
    kind: NDArray[np.int32]
    size: Floats  # about the number of its cells that show their noise
    rotation: Floats  # stance by coordinate
    consensus: Floats  # family by stance: the weights of their average lean
    width: Floats  # multiplies the priors on biases


class AnchoredData(NamedTuple):
    claims: Points  # by step and lane
    elapsed: Floats  # on the clock since the cell's last claim
    continues: Floats  # 0 where a cell starts
    is_claim: Floats  # 0 for padding
    cells: Cells
    stances: Stances
    modes: Modes
    misfit: Floats  # of each claim in a rough fit; it steers speed, not the posterior
    terms: Floats
    sums: Floats
    leaf_family: NDArray[np.int32]
    floors: Floors
    final: Moments
    unit: Floats


class Reporting(NamedTuple):
    """How each cell reports."""

    lean: Array
    spread: Array
    drift: Array
    noise: Array
    bound_offsets: Array
    bound_noise: Array
    day_noise: Array


def anchored_model(data: AnchoredData, precision: DTypeLike = jnp.float64) -> None:
    """`precision` is that of all but the scalars."""
    data = jax.tree.map(lambda x: x.astype(precision) if x.dtype == jnp.float64 else x, data)
    party_factor = scale("party_factor", priors.PARTY_FACTOR)
    by_kind = jnp.stack([1, party_factor, priors.VERIFIED_FACTOR])[data.stances.kind]
    width = data.stances.width * by_kind
    stance = _stances(data.stances, width).astype(precision)
    rates = numpyro.deterministic("rates", _rates(data, data.stances.consensus @ stance, precision))
    table = loss_table(data, rates)
    series = jnp.arange(len(data.sums))
    numpyro.deterministic("log_total", jnp.log(data.unit * total_at(table, series, data.final)))

    reporting = Reporting(*(x.astype(precision) for x in _reporting(data, stance, width)))
    for name, value in reporting._asdict().items():
        numpyro.deterministic(name, value)
    log_noise = take(jnp.log(reporting.noise), data.claims.cell)
    misfit = jnp.hypot(data.misfit, priors.NOISE.usual.median)
    hold = data.is_claim * (0.3 + 1.5 * data.misfit**2 / (data.misfit**2 + 0.1**2))
    own = normal(
        "claim_noise", log_noise, take(data.cells.tail, data.claims.cell), hold, jnp.log(misfit)
    )
    residual, noise = residuals(data.claims, table, reporting, own)
    memory, spread = memories(data, reporting)
    before, after = follow(residual, noise, memory, spread)
    variance = before.variance + noise
    surprise = (residual - before.mean) ** 2 / variance + jnp.log(variance)
    numpyro.factor("claims", -0.5 * (surprise * data.is_claim).sum())

    path = draw_path(before, after, memory, exact_noise("bias_noise", residual.shape))
    wander = jnp.zeros(len(data.cells.size)).at[data.claims.cell].add(path * data.is_claim)
    numpyro.deterministic("log_bias", reporting.lean + wander / data.cells.size)


def loss_table(data: AnchoredData, rates: Array) -> Array:
    """`Timeline.terms` by series and knot."""
    return jnp.einsum("sj,ktj->skt", data.sums @ rates, data.terms)


def total_at(table: Array, series: Any, moments: Moments) -> Array:
    rows = table.reshape(-1, 3).at[series * table.shape[1] + moments.knot]
    terms = rows.get(mode="promise_in_bounds", wrap_negative_indices=False)
    return (terms * moments.weights).sum(axis=-1)


def expected(claims: Points, table: Array, reporting: Reporting) -> Array:
    """The log of each claim plus a half, but for its cell's wandering and its noise."""
    end, start = (total_at(table, claims.series, at) for at in (claims.end, claims.start))
    offset = take(reporting.lean[:, None] + reporting.bound_offsets, 3 * claims.cell + claims.bound)
    return jnp.log(jnp.maximum(end - start, 0) * jnp.exp(offset) + 0.5)


def noise_variance(claims: Points, reporting: Reporting, log_own: Array) -> Array:
    return (
        priors.LEAST_NOISE**2
        + claims.known_variance
        + claims.span_share * reporting.day_noise**2
        + (claims.bound > 0) * reporting.bound_noise**2
        + jnp.exp(2 * log_own)
    )


def residuals(
    claims: Points, table: Array, reporting: Reporting, log_own: Array
) -> tuple[Array, Array]:
    residual = claims.log_count - expected(claims, table, reporting)
    return residual, noise_variance(claims, reporting, log_own)


def memories(data: AnchoredData, reporting: Reporting) -> tuple[Array, Array]:
    drift, spread = (take(x, data.claims.cell) for x in (reporting.drift, reporting.spread))
    return data.continues * memory_over(data.elapsed, drift, spread), spread


def _rates(data: AnchoredData, consensus: Array, precision: DTypeLike) -> Array:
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


def _stances(stances: Stances, width: Array) -> Array:
    """About their kind's mean. A logistic has heavier tails than a normal, yet keeps one peak."""
    usual = scale("stance_spread", priors.STANCE_SPREAD)
    spread = width * jnp.where(stances.kind == VERIFIED, priors.STANCE_SPREAD.median, usual)
    stance = stances.rotation @ coordinates("stance_raw", len(stances.kind))
    numpyro.factor("stances", dist.Logistic(0, spread * np.sqrt(3) / np.pi).log_prob(stance).sum())
    return numpyro.deterministic("stance", stance)


def _reporting(data: AnchoredData, stance: Array, width: Array) -> Reporting:
    offsets = numpyro.sample("bound_offset", dist.Normal(*priors.BOUND_OFFSET).expand((2,)))
    size = data.cells.size
    return Reporting(
        lean=(stance + priors.VERIFIED_STANCE * (data.stances.kind == VERIFIED))[data.cells.stance],
        spread=_by_cell("spread", priors.SPREAD, data, jnp.ones_like(size))
        * width[data.cells.stance],
        drift=capped(_by_cell("drift", priors.DRIFT, data, size / 5)),
        noise=_by_cell("noise", priors.NOISE, data, size / 5),
        bound_offsets=jnp.stack([0, -offsets[0], offsets[1]]),
        bound_noise=scale("bound_noise_scale", priors.BOUND_NOISE),
        day_noise=scale("day_noise_scale", priors.DAY_NOISE),
    )


def _by_cell(name: str, prior: priors.Nested, data: AnchoredData, hold: Array) -> Array:
    mean, near = jnp.log(scale(f"usual_{name}", prior.usual)), math.log(prior.usual.median)
    if prior.by_stance:
        by_stance = normal(f"stance_{name}_log", mean, prior.by_stance, data.stances.size, near)
        mean = by_stance[data.cells.stance]
    if prior.habit:
        habit = numpyro.sample(f"{name}_habit", dist.Normal(prior.habit, priors.HABIT_SD))
        mean -= habit * jnp.log(data.cells.size / priors.USUAL_CLAIMS)
    return jnp.exp(normal(f"cell_{name}_log", mean, prior.by_cell, hold, near))


def scale(name: str, prior: priors.Scale, shape: tuple[int, ...] = ()) -> Array:
    raw = numpyro.sample(f"{name}_raw", dist.Normal(jnp.zeros(shape)))
    return numpyro.deterministic(name, prior.median * jnp.exp(prior.log_sd * raw))


def normal(name: str, mean: ArrayLike, sd: ArrayLike, hold: Any, near: Any = 0) -> Array:
    """Normal(mean, sd) values, which the data put around `near` with a rough precision of `hold`.

    They are sampled centred where that is over the prior's precision, and non-centred elsewhere.
    """
    shrink = jax.lax.rsqrt(1 + sd**2 * hold)
    raw = coordinates(f"{name}_raw", *hold.shape).astype(hold.dtype)
    value = near + shrink * (shrink * (mean - near) + sd * raw)
    numpyro.factor(f"{name}_prior", (jnp.log(shrink) - 0.5 * ((value - mean) / sd) ** 2).sum())
    return numpyro.deterministic(name, value)
