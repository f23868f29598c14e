"""The joint density of the paper's model. `docs/paper-model.md` gives its equations."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from jax import Array
from jax.typing import DTypeLike
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.design import Design
from models_py.losses.paper.claims import Claims, index_cells, split_claims
from models_py.losses.paper.levels import Cells, split_levels
from models_py.losses.paper.likelihood import SaturatedTable, nb_log_ratio, poisson_log_ratio
from models_py.losses.paper.priors import half_normal, lkj_cholesky, pooled_effects
from models_py.losses.paper.spline import BandedSpline
from models_py.losses.spans import BOUNDS
from models_py.sampling.target import Target, coordinates, take

DAYS_PER_YEAR = 365
LKJ_CONCENTRATION = 2.0
TYPICAL_CONCENTRATION = 10.0  # of cumulative claims; it steers speed, not the posterior


class PaperData(NamedTuple):
    claims: tuple[Claims, ...]  # daily, cumulative and spans
    ratio_weights: tuple[Floats, ...]  # of the same claims
    cells: Cells
    cell_group: NDArray[np.int32]
    bounded_groups: dict[str, NDArray[np.int32]]  # the groups that give a min, and a max
    spline: BandedSpline
    saturated: SaturatedTable
    last_day: int


def paper_model(data: PaperData, dtype: DTypeLike = jnp.float64) -> None:
    """The joint density. `dtype` is that of the work done for each day and each claim."""
    n_cells, n_series = len(data.cell_group), data.cells.has_claims.shape[1]
    coefficients = _log_loss_shape(data, n_series, dtype)
    daily = jnp.exp(data.spline(coefficients))
    running = _running_sum(daily)
    losses = _claimed_losses(daily, running, *data.claims)

    # The sampled coordinate is the log of a cell's fitted claims over its actual ones. Claims
    # keep it near 0 however the spline moves, so using it in place of the level frees the spline.
    fitted = sum(
        jax.ops.segment_sum(loss * weight.astype(dtype), claims.cell, n_cells)
        for claims, loss, weight in zip(data.claims, losses, data.ratio_weights, strict=True)
    )
    level = coordinates("log_ratio", n_cells) - jnp.log(fitted)
    intercept, bias = split_levels(level, data.cells)
    reported_per_loss = jnp.exp(level[:, None] + _bound_offsets(data)).astype(dtype).ravel()

    dispersion = pooled_effects("dispersion", coordinates("dispersion_raw", n_series), 0.3)
    concentration = jnp.exp(-dispersion).astype(dtype)
    log_likelihood = data.saturated(dispersion).sum()
    for claims, loss in zip(data.claims, losses, strict=True):
        count = jnp.asarray(claims.value, dtype)
        mean = loss * take(reported_per_loss, claims.cell * len(BOUNDS) + claims.bound)
        if claims is data.claims[0]:
            log_likelihood += poisson_log_ratio(count, mean).sum()
        else:
            log_likelihood += nb_log_ratio(count, mean, take(concentration, claims.series)).sum()
    numpyro.factor("claims", log_likelihood)

    numpyro.deterministic("intercept", intercept)
    numpyro.deterministic("log_bias", bias)
    numpyro.deterministic("log_total", intercept + jnp.log(running[data.last_day]))
    numpyro.deterministic("log_loss_spline", (coefficients + intercept).astype(jnp.float32))


def _running_sum(daily: Array) -> Array:
    """Totals down the days. A scan is several times faster on a CPU than `jnp.cumsum`."""
    return jax.lax.scan(lambda total, day: (total + day,) * 2, jnp.zeros_like(daily[0]), daily)[1]


def _claimed_losses(
    daily: Array, running: Array, days: Claims, totals: Claims, spans: Claims
) -> tuple[Array, Array, Array]:
    """The losses behind daily, cumulative and span claims. Arrays are by day and series."""

    def at(values: Array, day: NDArray[np.int32], claims: Claims) -> Array:
        return take(values, day * daily.shape[1] + claims.series)

    in_span = at(running, spans.day, spans) - at(running, spans.first_day - 1, spans)
    return (
        at(daily, days.day, days),
        at(running, totals.day, totals),
        jnp.maximum(in_span, at(daily, spans.day, spans)),  # only rounding can make it smaller
    )


def _log_loss_shape(data: PaperData, n_series: int, dtype: DTypeLike) -> Array:
    """Spline coefficients of log daily loss, with the trend and without the intercept."""
    years = data.spline.coefficient_days / DAYS_PER_YEAR
    volatility = half_normal("volatility", (n_series,))
    cholesky = lkj_cholesky("correlation", n_series, LKJ_CONCENTRATION)
    numpyro.deterministic("correlation", (cholesky @ cholesky.T)[np.tril_indices(n_series, -1)])
    shocks = numpyro.sample("shocks", dist.Normal(jnp.zeros((len(years), n_series))))
    residuals = shocks.astype(dtype) @ (volatility[:, None] * cholesky).T.astype(dtype)

    # Claims reveal the trend plus the residuals' own slope, so that sum is what is sampled.
    centred = years - years.mean()
    slope = (centred / (centred @ centred)).astype(dtype) @ residuals
    resolution = jnp.minimum(1 / jnp.linalg.norm(centred), 1)
    share = 1 / (1 + (centred @ centred) ** -2)  # near 1, unless a few weeks hide any trend
    trend = pooled_effects("trend", coordinates("slope", n_series) - share * slope, resolution)
    return residuals + years.astype(dtype)[:, None] * trend.astype(dtype)


def _bound_offsets(data: PaperData) -> Array:
    """What a point, a minimum and a maximum add to the log of each cell's claims."""
    offsets = jnp.zeros((len(data.cell_group), len(BOUNDS)))
    for bound, groups in data.bounded_groups.items():
        effect = pooled_effects(bound, coordinates(f"{bound}_raw", len(groups)), 0.1)
        by_cell = (data.cell_group[:, None] == groups) @ effect
        offsets = offsets.at[:, BOUNDS.index(bound)].set(by_cell)
    return offsets


def _ratio_weights(groups: tuple[Claims, ...], n_cells: int) -> tuple[Floats, ...]:
    """Weights that favour a cell's most precise claims, scaled so that its counts sum to 1."""
    weights = [np.ones(len(groups[0].value))]
    weights += [TYPICAL_CONCENTRATION / (TYPICAL_CONCENTRATION + c.value) for c in groups[1:]]
    pairs = list(zip(groups, weights, strict=True))
    total = sum(np.bincount(c.cell, w * (c.value + 0.5), n_cells) for c, w in pairs)
    return tuple(w / np.take(total, c.cell) for c, w in pairs)


def paper_target(design: Design) -> Target:
    """The model bound to a conflict's claims, ready for the sampler."""
    n_series, counts, claims = len(design.series), design.counts, split_claims(design)
    series, stance, group = index_cells(design)[["series", "stance", "group"]].to_numpy(np.int32).T
    has_claims = np.zeros((stance.max() + 1, n_series))
    has_claims[stance, series] = 1
    totals, total_series = counts.query("not is_daily")[["value", "series"]].to_numpy().T
    bounded_groups = {
        bound: np.unique(group[counts["cell"][counts["bound"] == index]])
        for index, bound in enumerate(BOUNDS)
        if bound != "point" and (counts["bound"] == index).any()
    }
    data = PaperData(
        claims=claims,
        ratio_weights=_ratio_weights(claims, len(group)),
        cells=Cells(series, stance, has_claims, design.options.bias_prior),
        cell_group=group,
        bounded_groups=bounded_groups,
        spline=BandedSpline.over(len(design.dates)),
        saturated=SaturatedTable.of(totals, total_series, n_series),
        last_day=len(design.dates) - 1,
    )
    pooled = ["intercept", "trend", "dispersion", *bounded_groups]
    return Target(
        model=paper_model,
        data=data,
        start={
            "volatility": np.log(0.5),
            "correlation_diagonal": np.log(n_series + 3 - np.arange(n_series)),
        },
        monitored=(
            *("log_total", "log_bias", "volatility", "correlation"),
            *("stance", "stance_spread", "bias_spread"),
            *(f"{name}_{part}" for name in pooled for part in ("mean", "spread")),
        ),
        kept=("log_loss_spline", "dispersion", *bounded_groups),
    )
