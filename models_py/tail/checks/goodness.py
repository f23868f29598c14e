"""The Anderson-Darling test of a Pareto fit, by parametric bootstrap, allowing for rounding.

Ties would make any continuous distribution look wrong. So each rounded toll is drawn again, from
the fitted tail within its rounding range, and the statistic is averaged over those draws.
"""

import numpy as np
from numpy.random import Generator

from models_py.arrays import Floats
from models_py.tail.checks.outcome import SIMULATIONS, Outcome
from models_py.tail.checks.rounding import rounding_ranges
from models_py.tail.dual import Cut
from models_py.tail.pareto import NoFitError, ParetoFit, excess_at, hazard
from models_py.tail.profile import best_fits
from models_py.tail.resampling import BLOCK, Scheme, affordable, over_samples

UNROUNDINGS = 64
REFITS = 3  # times that the draws and their fit are renewed in turn


def goodness_of_fit(fit: ParetoFit, tolls: Floats, recorded: Floats, seed: int) -> Outcome:
    """`tolls` include those under the threshold, and `recorded` are the same before rescaling."""
    with np.errstate(invalid="ignore", divide="ignore"):  # a row without a fit is NaN
        unrounded = _unround(fit, tolls, recorded, np.random.default_rng(seed))
        observed = _statistics(np.sort(unrounded, axis=1), fit.theta)
    if np.isnan(observed).mean() > 0.5:
        raise NoFitError("The tolls are too few or too coarsely rounded to test the fit.")
    n = round(np.count_nonzero(unrounded) / len(unrounded))

    def draw(random: Generator, rows: int) -> Floats:
        spacings = random.standard_exponential((rows, n)) / np.arange(n, 0, -1)
        return excess_at(spacings.cumsum(axis=1), fit.xi, fit.sigma)  # in ascending order

    simulated = over_samples(
        Scheme(n, draw), affordable(SIMULATIONS, n), seed, lambda rows: _statistics(rows, fit.theta)
    )
    return Outcome.among(float(np.nanmean(observed)), simulated)


def _statistics(excesses: Floats, near: float) -> Floats:
    """Of each ascending row, against its own fit. Absent wars come first, as zeros."""
    xi, sigma = best_fits(excesses, near)
    n = np.count_nonzero(excesses, axis=1)[:, None]
    level = hazard(excesses, xi[:, None], sigma[:, None])
    log_below = np.log(-np.expm1(-level), where=excesses > 0, out=np.zeros_like(level))
    weight = 2 * (np.arange(excesses.shape[1]) - excesses.shape[1] + n) + 1
    total = np.vecdot(2 * n - weight, level) - np.vecdot(weight, log_below)
    return np.asarray(total / n[:, 0] - n[:, 0])


def _unround(fit: ParetoFit, tolls: Floats, recorded: Floats, random: Generator) -> Floats:
    """Rows of excesses that could have been rounded to the tolls."""
    threshold, upper_bound = fit.cut
    is_near = tolls > threshold / 1.5  # no rounding moves a toll further
    tolls, recorded = tolls[is_near], recorded[is_near]
    rows = np.clip(BLOCK // len(tolls), 4, UNROUNDINGS)
    low, high = (
        np.minimum(ends * (tolls / recorded), (tolls + upper_bound) / 2)
        for ends in rounding_ranges(recorded, rows, random)
    )
    # A catalogue may be cut inside the range that holds the threshold, so start past that range.
    holds_threshold = (low < threshold) & (threshold < high)
    cut = Cut(np.median(high[holds_threshold]) if holds_threshold.any() else threshold, upper_bound)

    def survival(toll: Floats, xi: Floats, sigma: Floats) -> Floats:
        under = np.maximum(cut.threshold - toll, 0) / sigma  # there, the density is taken as level
        return np.exp(-hazard(cut.excess(toll), xi, sigma)) + under

    excesses = cut.excess(random.uniform(low, high))
    for _ in range(REFITS):
        xi, sigma = (values[:, None] for values in best_fits(excesses, fit.theta))
        chance = survival(high, xi, sigma)
        chance += random.random(low.shape) * (survival(low, xi, sigma) - chance)
        drawn = excess_at(np.maximum(-np.log(chance), 0), xi, sigma)
        excesses = np.where(np.isfinite(drawn), drawn, excesses)
    return excesses
