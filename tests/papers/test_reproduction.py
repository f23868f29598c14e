"""A full build of `studies/papers` reproduces the loss paper."""

import pytest

from tests.papers.figures import BIASES, RATIOS, TABLE_1
from tests.support.projects import query

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def means(real_study):
    folder = real_study("papers")
    assert query(folder, "select converged from fit_diagnostics").squeeze()

    def by(keys, table):
        return {
            tuple(row[:-1]): row[-1]
            for row in query(folder, f"select {keys}, mean from {table}").to_numpy()
        }

    return by


def test_the_totals_of_table_1(means):
    ours = means("side, category", "loss_totals")
    close = [ours[series] == pytest.approx(mean, rel=0.1) for series, (_, mean) in TABLE_1.items()]
    assert len(close) == 25
    assert sum(close) >= 23


def test_the_biases(means):
    ours = means("source_group, side", "source_biases where category = 'Military Deaths'")
    assert {key: ours[key] for key in BIASES} == pytest.approx(BIASES, rel=0.1)


def test_the_ratios(means):
    ours = means(
        "numerator_side, numerator_category, denominator_side, denominator_category", "loss_ratios"
    )
    assert {key: ours[key] for key in RATIOS} == pytest.approx(RATIOS, rel=0.1)
