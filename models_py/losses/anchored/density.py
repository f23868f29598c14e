"""The anchored model's joint density. `docs/losses.md` gives its equations."""

import jax
import jax.numpy as jnp
import numpyro
from jax import Array
from jax.typing import DTypeLike

from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.drift import Belief, draw_path, follow
from models_py.losses.anchored.rates import loss_table, sample_rates, total_at
from models_py.losses.anchored.readings import Readings, read, sum_by_cell
from models_py.losses.anchored.reporting import (
    Reporting,
    memories,
    sample_claim_noise,
    sample_reporting,
    sample_stances,
)
from models_py.losses.anchored.trends import Trends
from models_py.sampling.target import exact_noise


def anchored_model(data: AnchoredData, precision: DTypeLike = jnp.float64) -> None:
    """`precision` is that of all but the scalars."""
    data = jax.tree.map(lambda x: x.astype(precision) if x.dtype == jnp.float64 else x, data)
    stance, width = sample_stances(data.stances)
    consensus = data.stances.consensus @ stance.astype(precision)
    table = loss_table(
        data, numpyro.deterministic("rates", sample_rates(data, consensus, precision))
    )
    final = total_at(table, data.final)
    numpyro.deterministic("log_total", jnp.log(data.unit * final))

    reporting = Reporting(*(x.astype(precision) for x in sample_reporting(data, stance, width)))
    for name, value in reporting._asdict().items():
        numpyro.deterministic(name, value)
    shown = read(data, table, reporting, sample_claim_noise(data, reporting))
    numpyro.deterministic("log_bias", reporting.lean + _integrate_wander(data, reporting, shown))


def _integrate_wander(data: AnchoredData, reporting: Reporting, shown: Readings) -> Array:
    """Adds the claims' likelihood, and draws each cell's average wander.

    The filter is linear, so filtering the trends' shapes too makes them a plain regression.
    """
    memory, spread = memories(data, reporting)
    columns = jnp.concatenate([shown.wander[None], shown.shapes])
    follow_each = jax.vmap(follow, in_axes=(0, None, None, None))
    before, after = follow_each(columns, shown.variance, memory, spread)
    errors, variance = columns - before.mean, before.variance[0] + shown.variance
    surprise = errors[0] ** 2 / variance + jnp.log(variance * shown.response**2)
    trends = Trends.of(sum_by_cell(data, errors[1:, None] * errors / variance), reporting.trend_sd)
    gain = trends.log_gain(reporting.trend_sd)
    numpyro.factor("claims", gain - 0.5 * (surprise * data.is_claim).sum())

    drawn = trends.draw(exact_noise("trend_noise", trends.pull.shape))
    own = numpyro.deterministic("trends", drawn)[:, data.claims.cell]
    before, after = (
        Belief(belief.mean[0] - (own * belief.mean[1:]).sum(axis=0), belief.variance[0])
        for belief in (before, after)
    )
    path = draw_path(before, after, memory, exact_noise("bias_noise", memory.shape))
    return sum_by_cell(data, path + (own * shown.shapes).sum(axis=0)) / data.cells.size
