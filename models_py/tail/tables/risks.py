"""Rows of shadow moments, return levels and the chances of large wars."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import product

from models_py.tail.checks import arrivals, peace
from models_py.tail.checks.outcome import Outcome
from models_py.tail.pareto import NoFitError
from models_py.tail.risk import Risk
from models_py.tail.shadow import shadow_estimates
from models_py.tail.tables.sample import Row, Sample, columns

RETURN_PERIODS = (10, 20, 50, 100, 200, 500, 1000)
TOLLS = (1e5, 1e6, 1e7, 1e8, 1e9)
HORIZONS = (10, 50, 100)


def shadow_row(sample: Sample) -> Row:
    def moments() -> Row:
        fits = sample.wars.fit_readings(sample.fit)
        mean, sd = shadow_estimates(fits)
        sampling = shadow_estimates(fits[:1])[0] if len(fits) > 1 else mean
        return (
            columns("shadow_mean", mean)
            | columns("shadow_sd", sd)
            | columns("shadow_mean_sampling", sampling)
            | {"xi": fits[0].xi, "sigma": fits[0].sigma}
        )

    return sample.row(moments)


def risk_rows(sample: Sample, change_year: int) -> Iterator[Row]:
    history = sample.years, sample.period

    @cache
    def risk() -> Risk:
        return Risk(sample.wars.fit_readings(sample.fit), len(sample.period.years))

    def basis() -> Row:
        risk()
        return {
            "xi": sample.fit.xi,
            "fit_is_rejected": _any_rejects(sample.test_fit),
            "constant_rate_is_rejected": _any_rejects(
                partial(arrivals.equal_intervals, *history),
                lambda: peace.rate_trend(*history).outcome,
                lambda: peace.rate_change(*history, change_year).outcome,
            ),
        }

    def level(period: int) -> Row:
        return columns("value", risk().return_level(period))

    def chance(toll: float, horizon: int) -> Row:
        return columns("value", risk().chance(toll, horizon))

    shared = sample.row(basis)

    def row(step: Callable[[], Row], **asked: float) -> Row:
        return shared | (asked if "no_fit_reason" in shared else sample.row(step, **asked))

    for period in RETURN_PERIODS:
        yield row(partial(level, period), return_period=period)
    for toll, horizon in product(TOLLS, HORIZONS):
        yield row(partial(chance, toll, horizon), asked_toll=toll, horizon=horizon)


def _any_rejects(*tests: Callable[[], Outcome]) -> bool | None:
    """Of the tests that the sample can support; None if it supports none."""
    verdicts = []
    for test in tests:
        with suppress(NoFitError):
            verdicts.append(test().is_rejected)
    return max(verdicts, default=None)
