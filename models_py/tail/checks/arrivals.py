"""Tests of whether wars start independently at a constant rate.

Each holds the number of wars fixed. Their years are then independent and uniform over the period,
so ties and the quiet years at either end are part of what is expected.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.stats import chisquare

from models_py.arrays import Floats
from models_py.tail.checks.outcome import SIMULATIONS, Outcome
from models_py.tail.pareto import NoFitError, require_wars
from models_py.tail.resampling import Scheme, affordable, over_samples
from models_py.tail.wars import Period, Years

MOST_INTERVALS, FEWEST_EXPECTED = 10, 5
MOST_LAGS = 10


def equal_intervals(years: Years, period: Period) -> Outcome:
    """Pearson's test of the counts in equal parts of the period, to the nearest year."""
    require_history(years, period)
    parts = np.array_split(
        period.years, min(MOST_INTERVALS, len(years) // FEWEST_EXPECTED, len(period.years))
    )
    counts = [np.isin(years, part).sum() for part in parts]
    expected = [len(part) * len(years) / len(period.years) for part in parts]
    return Outcome(*map(float, chisquare(counts, expected)))


def gap_spread(years: Years, period: Period, seed: int) -> Outcome:
    """Greenwood's statistic, the sum of squared gaps. It is large when wars come in clusters."""

    def statistic(rows: Floats) -> Floats:
        gaps = np.diff(rows, prepend=period.first_year - 0.5, append=period.last_year + 0.5)
        return np.asarray(np.vecdot(gaps, gaps) / len(period.years) ** 2)

    return _against_uniform_years(statistic, years, period, seed)


def gap_autocorrelation(years: Years, period: Period, seed: int) -> Outcome:
    """The Ljung-Box statistic of the gaps between wars."""

    def statistic(rows: Floats) -> Floats:
        gaps = np.diff(rows)
        gaps -= gaps.mean(axis=1, keepdims=True)
        n, squares = gaps.shape[1], np.maximum(np.vecdot(gaps, gaps), 1e-9)
        terms = [
            (np.vecdot(gaps[:, lag:], gaps[:, :-lag]) / squares) ** 2 / (n - lag)
            for lag in range(1, min(MOST_LAGS, n // 4) + 1)
        ]
        return np.asarray(n * (n + 2) * np.sum(terms, axis=0))

    return _against_uniform_years(statistic, years, period, seed)


def require_history(years: Years, period: Period) -> None:
    require_wars(len(years))
    if period.first_year == period.last_year:
        raise NoFitError("The period is a single year.")


def _against_uniform_years(
    statistic: Callable[[Floats], Floats], years: Years, period: Period, seed: int
) -> Outcome:
    require_history(years, period)
    n = len(years)

    def draw(random: Generator, rows: int) -> Floats:
        return np.sort(random.integers(*period, (rows, n), np.int32, endpoint=True)).astype(float)

    simulated = over_samples(Scheme(n, draw), affordable(SIMULATIONS, n), seed, statistic)
    return Outcome.among(statistic(np.sort(years).astype(float)[None])[0], simulated)
