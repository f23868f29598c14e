"""How sources turn true losses into claims: their leans, their drift and their noise."""

import math
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from jax import Array

from models_py.losses.anchored import priors
from models_py.losses.anchored.data import AnchoredData, Stances
from models_py.losses.anchored.drift import capped, memory_over
from models_py.losses.anchored.evidence import VERIFIED
from models_py.losses.anchored.scales import normal, scale
from models_py.sampling.target import coordinates, take


class Reporting(NamedTuple):
    """How each cell reports."""

    lean: Array
    spread: Array
    trend_sd: Array
    drift: Array
    noise: Array
    bound_offsets: Array
    bound_noise: Array


def sample_stances(stances: Stances) -> tuple[Array, Array]:
    """Each stance about its kind's mean, and the factor that its kind puts on spreads.

    A logistic has heavier tails than a normal, yet keeps the posterior to one peak.
    """
    by_kind = jnp.stack([1, scale("party_factor", priors.PARTY_FACTOR), priors.VERIFIED_FACTOR])
    width = stances.width * by_kind[stances.kind]
    usual = scale("stance_spread", priors.STANCE_SPREAD)
    spread = width * jnp.where(stances.kind == VERIFIED, priors.STANCE_SPREAD.median, usual)
    stance = stances.rotation @ coordinates("stance_raw", len(stances.kind))
    numpyro.factor("stances", dist.Logistic(0, spread * np.sqrt(3) / np.pi).log_prob(stance).sum())
    return numpyro.deterministic("stance", stance), width


def sample_reporting(data: AnchoredData, stance: Array, width: Array) -> Reporting:
    offsets = numpyro.sample("bound_offset", dist.Normal(*priors.BOUND_OFFSET).expand((2,)))
    size = data.cells.size
    return Reporting(
        lean=(stance + data.stances.mean)[data.cells.stance],
        spread=_by_cell("spread", priors.SPREAD, data, jnp.ones_like(size))
        * width[data.cells.stance],
        trend_sd=scale("usual_trend", priors.TREND) * width[data.cells.stance],
        drift=capped(_by_cell("drift", priors.DRIFT, data, size / 5)),
        noise=_by_cell("noise", priors.NOISE, data, size / 5),
        bound_offsets=jnp.stack([0, -offsets[0], offsets[1]]),
        bound_noise=scale("bound_noise_scale", priors.BOUND_NOISE),
    )


def sample_claim_noise(data: AnchoredData, reporting: Reporting) -> Array:
    """The log of each claim's own noise. Its spread about the cell's makes the tails heavy."""
    mean, sd = (take(x, data.claims.cell) for x in (jnp.log(reporting.noise), data.cells.tail))
    hold = data.is_claim * (0.3 + 1.5 * data.misfit**2 / (data.misfit**2 + 0.1**2))
    near = jnp.log(jnp.hypot(data.misfit, priors.NOISE.usual.median))
    return normal("claim_noise", mean, sd, hold, near)


def memories(data: AnchoredData, reporting: Reporting) -> tuple[Array, Array]:
    drift, spread = (take(x, data.claims.cell) for x in (reporting.drift, reporting.spread))
    return data.continues * memory_over(data.elapsed, drift, spread), spread


def _by_cell(name: str, prior: priors.Nested, data: AnchoredData, hold: Array) -> Array:
    mean, near = jnp.log(scale(f"usual_{name}", prior.usual)), math.log(prior.usual.median)
    if prior.by_stance:
        by_stance = normal(f"stance_{name}_log", mean, prior.by_stance, data.stances.size, near)
        mean = by_stance[data.cells.stance]
    if prior.habit:
        habit = numpyro.sample(f"{name}_habit", dist.Normal(prior.habit, priors.HABIT_SD))
        mean -= habit * jnp.log(data.cells.size / priors.USUAL_CLAIMS)
    return jnp.exp(normal(f"cell_{name}_log", mean, prior.by_cell, hold, near))
