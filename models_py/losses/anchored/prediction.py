"""What a cell would claim on a given day, from the losses and from its claims on either side."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from numpy.typing import NDArray
from scipy.special import log_ndtr, logsumexp, roots_hermitenorm

from models_py.arrays import Floats
from models_py.losses.anchored.clock import Clock
from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.drift import Belief, follow, memory_over
from models_py.losses.anchored.evidence import Points, counting_variance
from models_py.losses.anchored.rates import loss_table
from models_py.losses.anchored.readings import expected, noise_variance, read
from models_py.losses.anchored.reporting import Reporting, memories
from models_py.losses.model import Draws
from models_py.sampling.target import take

_NODES, _WEIGHTS = roots_hermitenorm(24)  # over a claim's own noise


class Targets(NamedTuple):
    claims: Points
    neighbours: NDArray[np.int32]  # the places in the lanes of the claims before, and after
    exists: Floats  # 1 or 0, likewise
    log_restated: Floats  # each claim over what it would be with backdated losses on their days


class LogNormalCounts(NamedTuple):
    """Of the log of a count plus a half, in units. Arrays are by draw and claim."""

    mean: Floats
    variance: Floats  # but for the claim's own noise
    cell_noise: Floats
    tail: Floats
    unit: float

    def draw(self, random: np.random.Generator) -> Floats:
        own, error = random.standard_normal((2, *self.mean.shape))
        logs = np.minimum(self.mean + self._sd(own) * error, 100)
        return np.asarray(((np.exp(logs) - 0.5) * self.unit).round().clip(0))

    def log_mass(self, counts: Floats) -> Floats:
        top = np.log((counts + 0.5) / self.unit + 0.5) - self.mean
        bottom = np.log(np.abs(counts - 0.5) / self.unit + 0.5) - self.mean
        bottom = np.where(counts > 0, bottom, -np.inf)
        near, far = np.where(bottom > 0, [-bottom, -top], [top, bottom])  # in the lower tail
        masses = []
        for own, weight in zip(_NODES, _WEIGHTS / _WEIGHTS.sum(), strict=True):
            sd = self._sd(own)
            outer, inner = log_ndtr(near / sd), log_ndtr(far / sd)
            with np.errstate(divide="ignore"):
                masses.append(np.log(weight) + outer + np.log(-np.expm1(inner - outer)))
        return np.asarray(logsumexp(masses, axis=0))

    def _sd(self, own: Any) -> Floats:
        noise = self.cell_noise * np.exp(self.tail * own)
        return np.asarray(np.sqrt(self.variance + noise**2))


def predict(data: AnchoredData, draws: Draws, targets: Targets, unit: float) -> LogNormalCounts:
    reporting = Reporting(*(jnp.asarray(draws[name]) for name in Reporting._fields))
    sites = (draws[name] for name in ("rates", "trends", "claim_noise"))
    found = _predict_each(data, targets, reporting, *sites)
    mean, variance, noise = map(np.asarray, found)
    return LogNormalCounts(mean, variance, noise, data.cells.tail[targets.claims.cell], unit)


def _predict(
    data: AnchoredData,
    targets: Targets,
    reporting: Reporting,
    rates: Array,
    trends: Array,
    log_own: Array,
) -> tuple[Array, Array, Array]:
    table, claims = loss_table(data, rates), targets.claims
    shown = read(data, table, reporting, log_own)
    residual = shown.wander - (trends[:, data.claims.cell] * shown.shapes).sum(axis=0)
    noise = shown.variance
    memory, spreads = memories(data, reporting)
    _, forward = follow(residual, noise, memory, spreads)
    memory = jnp.roll(memory, -1, axis=0)
    _, backward = follow(*(values[::-1] for values in (residual, noise, memory, spreads)))

    # The bias is reversible in time, so the two sides combine, with their shared prior once.
    drift, spread = reporting.drift[claims.cell], reporting.spread[claims.cell]
    precision, pull = -(spread**-2), jnp.zeros_like(spread)
    sides = forward, Belief(*(values[::-1] for values in backward))
    for beliefs, places, exists in zip(sides, targets.neighbours, targets.exists, strict=True):
        pairs = zip(claims.clock, data.claims.clock, strict=True)
        apart = Clock(*(own - take(other, places) for own, other in pairs))
        nearest = Belief(*(take(values, places) for values in beliefs))
        belief = nearest.after(exists * memory_over(apart, drift, spread), spread)
        precision, pull = precision + 1 / belief.variance, pull + belief.mean / belief.variance

    plain = expected(data, claims, table, reporting)
    intercept, response = plain.line(shown.average[claims.cell])
    wander = (trends[:, claims.cell] * plain.shapes).sum(axis=0) + pull / precision
    mean = intercept + response * wander + targets.log_restated
    variance = response**2 / precision + noise_variance(claims, reporting, -jnp.inf)
    variance += counting_variance(jnp.exp(mean), claims.is_total)
    return mean, variance, reporting.noise[claims.cell]


_predict_each = jax.jit(jax.vmap(_predict, (None, None, 0, 0, 0, 0)))
