"""The long peace: likelihood-ratio tests of a trend, or of a change after a year, in rate and size.

An effect is a factor: the last year over the first for a trend, and after over before for a change.
A test's power is its chance of detecting a factor of one half.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq, minimize_scalar
from scipy.special import logsumexp, rel_entr
from scipy.stats import binom, chi2, ncx2

from models_py.arrays import Floats
from models_py.tail.checks.arrivals import require_history
from models_py.tail.checks.outcome import LEVEL, Outcome
from models_py.tail.pareto import LOWEST_REGULAR_XI, NoFitError, ParetoFit
from models_py.tail.profile import best_fits, loss
from models_py.tail.region import MOST_DEVIANCE, Estimate
from models_py.tail.wars import Period, Years

HALVING = np.log(0.5)
WIDEST = np.log(1e6)  # an effect is sought within this factor of 1
FEWEST_ON_A_SIDE = 5  # wars before and after a change in size
LONGEST_WAIT = 10_000  # years


class Change(NamedTuple):
    outcome: Outcome
    effect: Estimate
    power: float


def rate_trend(years: Years, period: Period) -> Change:
    require_history(years, period)
    log_likelihood = _rate_likelihood(_elapsed(years, period), _elapsed(period.years, period))
    outcome, effect = _likelihood_ratio(log_likelihood)
    weights = np.exp(HALVING * _elapsed(period.years, period))
    expected = np.full(len(years), np.average(_elapsed(period.years, period), weights=weights))
    signal = _rate_likelihood(expected, _elapsed(period.years, period))
    return Change(outcome, effect, _power(2 * (signal(HALVING) - signal(0))))


def rate_change(years: Years, period: Period, change_year: int) -> Change:
    """The count after the change is binomial, so the p-value and the power are exact."""
    require_history(years, period)
    _require_both_sides(period, change_year)
    is_after = period.years > change_year
    outcome, effect = _likelihood_ratio(_rate_likelihood(years > change_year, is_after))
    n, share = len(years), is_after.mean()
    counts = np.arange(n + 1)
    deviances = _split_deviance(counts, n, share)
    order = np.argsort(-deviances)
    as_extreme = np.searchsorted(-deviances[order], -deviances + 1e-9, side="right")
    p_values = binom.pmf(order, n, share).cumsum()[as_extreme - 1].clip(max=1)
    power = binom.pmf(counts[p_values <= LEVEL], n, share / (2 - share)).sum()
    return Change(outcome._replace(p_value=p_values[np.sum(years > change_year)]), effect, power)


def year_of_significance(years: Years, period: Period, change_year: int) -> int | None:
    """When a fall in rate would be significant, if wars kept to their rate since the change."""
    after = int(np.sum(years > change_year))
    span_before, span_after = change_year - period.first_year + 1, period.last_year - change_year
    if after / span_after >= (len(years) - after) / span_before:
        return None
    if rate_change(years, period, change_year).outcome.is_rejected:
        return period.last_year
    spans = span_after + np.arange(1, LONGEST_WAIT)
    counts = after * spans / span_after
    deviances = _split_deviance(counts, len(years) - after + counts, spans / (spans + span_before))
    enough = spans[deviances > MOST_DEVIANCE]
    return int(change_year + enough[0]) if len(enough) else None


def size_trend(fit: ParetoFit, years: Years, period: Period) -> Change:
    """`years` are those of the fit's excesses, in the same order."""
    require_history(years, period)
    if years.min() == years.max():
        raise NoFitError("All the wars start in one year.")
    return _size_test(fit, _elapsed(years, period))


def size_change(fit: ParetoFit, years: Years, period: Period, change_year: int) -> Change:
    _require_both_sides(period, change_year)
    after = int(np.sum(years > change_year))
    if min(after, len(years) - after) < FEWEST_ON_A_SIDE:
        raise NoFitError(
            f"It takes {FEWEST_ON_A_SIDE} wars on each side of {change_year}, and there are "
            f"{len(years) - after} and {after}."
        )
    return _size_test(fit, (years > change_year).astype(float))


def _size_test(fit: ParetoFit, exposure: Floats) -> Change:
    """σ is multiplied by the effect to the power of each war's exposure. ξ is shared."""
    if fit.xi <= LOWEST_REGULAR_XI:
        raise NoFitError(f"The test needs xi over {LOWEST_REGULAR_XI}.")
    centred = exposure - exposure.mean()

    def log_likelihood(log_effect: float) -> float:
        excesses = fit.excesses * np.exp(-log_effect * centred)
        [mean_loss] = loss(*best_fits(excesses[None], fit.theta))
        return float(-len(excesses) * np.fmin(mean_loss, np.log(excesses.max())))  # or ξ = -1

    information = centred @ centred / (1 + 2 * fit.xi)
    return Change(*_likelihood_ratio(log_likelihood), _power(HALVING**2 * information))


def _rate_likelihood(of_wars: np.ndarray, of_years: np.ndarray) -> Callable[[float], float]:
    """Given the number of wars, when the log rate is linear in each year's exposure."""
    return lambda slope: float(slope * of_wars.sum() - len(of_wars) * logsumexp(slope * of_years))


def _likelihood_ratio(log_likelihood: Callable[[float], float]) -> tuple[Outcome, Estimate]:
    """An interval with no end on one side stops at 0 or is infinite."""
    best = minimize_scalar(lambda x: -log_likelihood(x), bounds=(-WIDEST, WIDEST))

    def deviance(log_effect: float) -> float:
        return float(max(0, -2 * (best.fun + log_likelihood(log_effect))))

    def end(limit: float) -> float:
        if deviance(limit) <= MOST_DEVIANCE:
            return limit * np.inf
        return float(brentq(lambda x: deviance(x) ** 0.5 - MOST_DEVIANCE**0.5, best.x, limit))

    outcome = Outcome(deviance(0), float(chi2.sf(deviance(0), 1)))
    return outcome, Estimate(*np.exp([best.x, end(-WIDEST), end(WIDEST)]))


def _split_deviance(after: np.ndarray, total: np.ndarray | int, share: Floats | float) -> Floats:
    return np.asarray(
        2 * (rel_entr(after, total * share) + rel_entr(total - after, total * (1 - share)))
    )


def _power(expected_deviance: float) -> float:
    return float(ncx2.sf(MOST_DEVIANCE, 1, expected_deviance))


def _elapsed(years: Years, period: Period) -> Floats:
    return (years - period.first_year) / (period.last_year - period.first_year)


def _require_both_sides(period: Period, change_year: int) -> None:
    if not period.first_year <= change_year < period.last_year:
        raise NoFitError(f"The period does not run both before and after {change_year}.")
