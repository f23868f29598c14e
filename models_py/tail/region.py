"""The edge of a fit's 95% likelihood region.

The range of a function of the parameters over that edge is its profile-likelihood interval.
"""

from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq
from scipy.special import lambertw
from scipy.stats import chi2

from models_py.arrays import Floats
from models_py.tail.pareto import ParetoFit
from models_py.tail.profile import GRID_STEP, LOWEST_T, LOWEST_XI, Samples, loss

MOST_DEVIANCE = float(chi2.ppf(0.95, 1))
SLICES = 65  # values of θ across the region


class Estimate(NamedTuple):
    value: float
    lower: float
    upper: float


class Edge(NamedTuple):
    xi: Floats
    sigma: Floats
    wars: Floats  # the expected number of wars over the threshold


def likelihood_edge(fit: ParetoFit, with_count: bool = False) -> Edge:
    """Points around the region of ξ and σ, and of the Poisson count if asked. It stops at ξ = -1.

    At each θ, what is left of the deviance is shared between ξ and the count.
    """
    samples, n = Samples.of(fit.excesses[None]), len(fit.excesses)
    lowest = loss(np.array(fit.xi), np.array(fit.sigma))

    def slices(t: Floats) -> tuple[Floats, Floats, Floats]:
        [xi], [sigma] = samples.best_along(t)
        return xi, sigma, MOST_DEVIANCE - 2 * n * (loss(xi, sigma) - lowest)

    def margin(t: float) -> float:
        [xi], _, [spare] = slices(np.array([t]))
        return float(min(spare, xi - LOWEST_XI, t - LOWEST_T))

    def end(step: float) -> float:
        inside = np.log1p(fit.theta * fit.excesses[-1])
        while margin(inside + step) > 0:
            inside += step
        return float(brentq(margin, inside, inside + step, xtol=1e-9))

    left, right = end(-GRID_STEP), end(GRID_STEP)
    xi, sigma, spare = slices(
        left + (right - left) * np.sin(np.linspace(0, np.pi / 2, SLICES)) ** 2
    )
    angle = np.linspace(0, 2 * np.pi, 48 if with_count else 2, endpoint=False)[:, None]
    root = np.sqrt(spare.clip(0))
    factor = np.maximum(ratio_at(root * np.cos(angle), n), xi / LOWEST_XI)
    count = n * ratio_at(root * np.sin(angle), n)
    return Edge((xi / factor).ravel(), (sigma / factor).ravel(), count.ravel())


def xi_interval(fit: ParetoFit) -> Estimate:
    edge = likelihood_edge(fit).xi
    return Estimate(fit.xi, edge.min(), edge.max())


def ratio_at(root: Floats, n: int) -> Floats:
    """The r at which 2n(r - 1 - log r), a Poisson or gamma deviance, has this signed root."""
    level = root**2 / (2 * n)
    exact = -lambertw(-np.exp(-1 - level), np.where(root > 0, -1, 0)).real
    return np.where(level < 1e-6, 1 + root / np.sqrt(n), exact)
