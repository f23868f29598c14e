"""Rows of fits, their tests, and their stability over thresholds."""

from collections.abc import Iterator
from itertools import groupby

from models_py.tail.checks.lognormal import against_lognormal
from models_py.tail.checks.thresholds import first_accepted
from models_py.tail.tables.sample import Row, Sample, outcome_columns


def fit_row(sample: Sample) -> Row:
    def errors() -> Row:
        return {"xi_se": sample.fit.xi_se, "sigma_se": sample.fit.sigma_se}

    return sample.row(sample.describe_fit, errors)


def form_tests(sample: Sample) -> Iterator[Row]:
    def goodness() -> Row:
        outcome = sample.test_fit()
        verdict = "not a Pareto tail" if outcome.is_rejected else "consistent with a Pareto tail"
        return outcome_columns(outcome) | {"verdict": verdict}

    def vuong() -> Row:
        outcome = against_lognormal(sample.fit)
        better = "Pareto fits better" if outcome.statistic > 0 else "lognormal fits better"
        verdict = better if outcome.is_rejected else "cannot tell"
        return outcome_columns(outcome) | {"verdict": verdict}

    yield sample.row(goodness, test="goodness_of_fit")
    yield sample.row(vuong, test="pareto_against_lognormal")


def threshold_rows(samples: Iterator[Sample]) -> Iterator[Row]:
    """The samples come by catalogue and scale, and then by ascending threshold."""
    for _, group in groupby(map(_threshold_row, samples), lambda r: (r["catalogue"], r["scale"])):
        rows = list(group)
        candidates = [row for row in rows if "p_value" in row and row["is_complete"] is not False]
        if (chosen := first_accepted([row["p_value"] for row in candidates])) is not None:
            candidates[chosen]["is_recommended"] = True
        yield from rows


def _threshold_row(sample: Sample) -> Row:
    def modified_scale() -> Row:
        return {"modified_scale": sample.fit.sigma - sample.fit.xi * sample.fit.cut.threshold}

    def test() -> Row:
        return outcome_columns(sample.test_fit())

    return sample.row(sample.describe_fit, modified_scale, test, is_recommended=False)
