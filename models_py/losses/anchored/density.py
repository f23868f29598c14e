"""The anchored model's joint density. `docs/losses.md` gives its equations."""

import jax
import jax.numpy as jnp
import numpyro
from jax.typing import DTypeLike

from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.drift import draw_path, follow
from models_py.losses.anchored.rates import loss_table, sample_rates, total_at
from models_py.losses.anchored.reporting import (
    Reporting,
    memories,
    residuals,
    sample_claim_noise,
    sample_reporting,
    sample_stances,
)
from models_py.sampling.target import exact_noise


def anchored_model(data: AnchoredData, precision: DTypeLike = jnp.float64) -> None:
    """`precision` is that of all but the scalars."""
    data = jax.tree.map(lambda x: x.astype(precision) if x.dtype == jnp.float64 else x, data)
    stance, width = sample_stances(data.stances)
    consensus = data.stances.consensus @ stance.astype(precision)
    table = loss_table(
        data, numpyro.deterministic("rates", sample_rates(data, consensus, precision))
    )
    final = total_at(table, jnp.arange(len(data.sums)), data.final)
    numpyro.deterministic("log_total", jnp.log(data.unit * final))

    reporting = Reporting(*(x.astype(precision) for x in sample_reporting(data, stance, width)))
    for name, value in reporting._asdict().items():
        numpyro.deterministic(name, value)
    residual, noise = residuals(data.claims, table, reporting, sample_claim_noise(data, reporting))
    memory, spread = memories(data, reporting)
    before, after = follow(residual, noise, memory, spread)
    variance = before.variance + noise
    surprise = (residual - before.mean) ** 2 / variance + jnp.log(variance)
    numpyro.factor("claims", -0.5 * (surprise * data.is_claim).sum())

    path = draw_path(before, after, memory, exact_noise("bias_noise", residual.shape))
    wander = jnp.zeros(len(data.cells.size)).at[data.claims.cell].add(path * data.is_claim)
    numpyro.deterministic("log_bias", reporting.lean + wander / data.cells.size)
