"""Rows about when wars start, and whether that or their size has changed."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from scipy.special import gammaincinv

from models_py.tail.checks import arrivals, peace
from models_py.tail.checks.outcome import Outcome
from models_py.tail.region import Estimate
from models_py.tail.tables.sample import Row, Sample, columns, outcome_columns


def arrival_row(sample: Sample) -> Row:
    n = len(sample.years)
    exact = np.array([n, np.nan_to_num(gammaincinv(n, 0.025)), gammaincinv(n + 1, 0.975)])
    rate = Estimate(*exact / len(sample.period.years))
    return sample.row(sample.describe_fit, **columns("rate", rate))


def arrival_tests(sample: Sample) -> Iterator[Row]:
    def run(test: Callable[..., Outcome], finding: str) -> Row:
        outcome = test(sample.years, sample.period)
        verdict = finding if outcome.is_rejected else "consistent with a constant rate"
        return outcome_columns(outcome) | {"verdict": verdict}

    tests: dict[str, tuple[Callable[..., Outcome], str]] = {
        "equal_intervals": (arrivals.equal_intervals, "the rate varies"),
        "gap_spread": (partial(arrivals.gap_spread, seed=sample.seed), "gaps are too uneven"),
        "gap_autocorrelation": (
            partial(arrivals.gap_autocorrelation, seed=sample.seed),
            "long and short gaps come in runs",
        ),
    }
    for name, test in tests.items():
        yield sample.row(partial(run, *test), test=name)


def long_peace_rows(sample: Sample, change_year: int) -> Iterator[Row]:
    history = sample.years, sample.period

    def run(test: Callable[[], peace.Change]) -> Row:
        outcome, effect, power = test()
        return outcome_columns(outcome) | columns("effect", effect) | {"power": power}

    def wait() -> Row:
        return {"significant_by": peace.year_of_significance(*history, change_year)}

    row, change = sample.row, {"pattern": "change", "change_year": change_year}
    yield row(lambda: run(partial(peace.rate_trend, *history)), aspect="rate", pattern="trend")
    yield row(
        lambda: run(partial(peace.rate_change, *history, change_year)),
        wait,
        aspect="rate",
        **change,
    )
    yield row(
        lambda: run(partial(peace.size_trend, sample.fit, *history)), aspect="size", pattern="trend"
    )
    yield row(
        lambda: run(partial(peace.size_change, sample.fit, *history, change_year)),
        aspect="size",
        **change,
    )
