"""Shadow moments: those of bounded tolls whose dual follows a generalized Pareto distribution."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import exprel, roots_legendre

from models_py.tail.pareto import Floats

# Gauss-Legendre panels over the exponential variate t, whose density is exp(-t).
_PANEL, _END = 0.25, 100.0
_nodes, _weights = roots_legendre(12)
_T = (np.arange(0, _END, _PANEL)[:, None] + _PANEL * (_nodes + 1) / 2).ravel()
_WEIGHTS = np.resize(_weights * _PANEL / 2, len(_T)) * np.exp(-_T)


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
        dual_excess = np.asarray(sigma)[..., None] * _T * exprel(np.asarray(xi)[..., None] * _T)
    excess = (threshold - upper_bound) * np.expm1(-dual_excess / upper_bound)
    mean = excess @ _WEIGHTS
    return Moments(threshold + mean, np.sqrt((excess - mean[..., None]) ** 2 @ _WEIGHTS))
