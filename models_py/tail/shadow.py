"""Shadow moments: those of bounded tolls whose dual follows a generalized Pareto distribution."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import roots_legendre

from models_py.arrays import Floats
from models_py.tail.dual import Cut
from models_py.tail.pareto import ParetoFit, excess_at
from models_py.tail.region import Estimate, likelihood_edge

# Gauss-Legendre panels over the exponential variate t, whose density is exp(-t).
_EDGES = np.r_[0, np.geomspace(0.05, 120, 60)]
_nodes, _weights = roots_legendre(12)
_HALF_WIDTHS = np.diff(_EDGES)[:, None] / 2
_T = (_EDGES[:-1, None] + _HALF_WIDTHS * (_nodes + 1)).ravel()
_WEIGHTS = (_HALF_WIDTHS * _weights).ravel() * np.exp(-_T)


class Moments(NamedTuple):
    mean: Floats
    sd: Floats


def shadow_moments(
    xi: ArrayLike, sigma: ArrayLike, threshold: float, upper_bound: float
) -> Moments:
    """The mean and standard deviation of tolls over the threshold, for each ξ and σ of a dual fit.

    The dual excess is σ·(exp(ξt) - 1)/ξ for exponential t. Integrating over t is smooth for every
    ξ, whereas the paper's closed form for the mean needs ξ > 0.
    """
    with np.errstate(over="ignore"):
        dual_excess = excess_at(_T, np.asarray(xi)[..., None], np.asarray(sigma)[..., None])
    tolls = Cut(threshold, upper_bound).toll(dual_excess)
    mean = np.vecdot(tolls, _WEIGHTS)
    return Moments(mean, np.sqrt(np.vecdot((tolls - mean[..., None]) ** 2, _WEIGHTS)))


def shadow_estimates(fits: Sequence[ParetoFit]) -> tuple[Estimate, Estimate]:
    """The mean and standard deviation of the first dual fit, with intervals that span them all."""
    best = shadow_moments(fits[0].xi, fits[0].sigma, *fits[0].cut)
    edges = np.hstack([shadow_moments(*likelihood_edge(fit)[:2], *fit.cut) for fit in fits])
    mean, sd = (Estimate(float(b), e.min(), e.max()) for b, e in zip(best, edges, strict=True))
    return mean, sd
