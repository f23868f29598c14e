"""Vuong's test of the Pareto tail against a lognormal one, truncated at the same threshold."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import erfcx
from scipy.stats import norm

from models_py.arrays import Floats
from models_py.tail.checks.outcome import Outcome
from models_py.tail.pareto import ParetoFit


def against_lognormal(fit: ParetoFit) -> Outcome:
    """The statistic is positive if the Pareto tail fits better."""
    gains = fit.log_densities - lognormal_log_densities(fit.excesses, fit.cut.threshold)
    statistic = gains.mean() / gains.std(ddof=1) * np.sqrt(len(gains))
    return Outcome(float(statistic), float(2 * norm.sf(abs(statistic))))


def lognormal_log_densities(excesses: Floats, threshold: float) -> Floats:
    """At the maximum likelihood. For a very heavy tail that is the lognormal's power-law limit."""
    logs = np.log1p(excesses / threshold)
    mean, square = logs.mean(), (logs**2).mean()

    def densities(search: float) -> Floats:
        z = np.sinh(search)  # the threshold's place in the normal, in standard deviations
        root = np.sqrt((z * mean) ** 2 + 4 * square)
        precision = 2 / (root + z * mean) if z > 0 else (root - z * mean) / (2 * square)
        past = precision * logs
        normalizer = np.log(np.sqrt(np.pi / 2) * erfcx(z / np.sqrt(2)))
        return np.asarray(np.log(precision) - past * (z + past / 2) - normalizer)

    best = minimize_scalar(lambda search: -densities(search).sum(), bounds=(-4.3, 12))
    return densities(best.x) - np.log(threshold + excesses)
