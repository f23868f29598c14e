"""The anchored model against the paper's, on the paper's claims, and on Gaza's one source."""

import pytest

from tests.support.projects import query, run_dbt, write_study

pytestmark = pytest.mark.slow

# These two results are held to the values that `docs/validation.md` states, with a margin.
RATIO_REACHED, RATIO_MARGIN = 0.852, 0.015
COVERAGE_REACHED, COVERAGE_MARGIN = 0.982, 0.008  # the margin is 2 claims of 276


@pytest.fixture(scope="module")
def scores(published_data, tmp_path_factory):
    yml = "files: [{layout: replication}]\nstart: 2022-02-24"
    folder = write_study(tmp_path_factory.mktemp("replication"), yml=yml)
    run_dbt(folder, "build", validate="scores")
    return query(folder, "from validation_scores").set_index(["model", "scheme"])


@pytest.mark.parametrize(
    ("score", "scheme", "most"),
    [
        ("crps", "forecast", 0.5),
        ("crps", "kfold", 0.65),
        ("crps_by_cell", "forecast", 0.85),
        ("crps_by_cell", "kfold", RATIO_REACHED + RATIO_MARGIN),
    ],
)
def test_it_predicts_the_replication_claims_better(scores, score, scheme, most):
    assert scores[score]["anchored", scheme] <= most * scores[score]["paper", scheme]


@pytest.mark.parametrize(
    ("scheme", "most"), [("kfold", 0.98), ("forecast", COVERAGE_REACHED + COVERAGE_MARGIN)]
)
def test_its_intervals_cover_the_replication_claims(scores, scheme, most):
    assert 0.92 <= scores["coverage_95"]["anchored", scheme] <= most


def test_backdated_deaths_are_not_put_in_the_truce(real_study):
    """The feed gives 1,156 new deaths since. Its totals, less its additions, rise by 1,243."""
    since = """
        select sum(daily) from loss_draws
        where category = 'Deaths' and date >= '2025-10-11' group by draw
    """
    assert query(real_study("gaza"), since).squeeze().median() == pytest.approx(1156, rel=0.15)


def test_one_source_is_taken_at_its_word(real_study):
    totals = query(
        real_study("gaza"),
        """
        select median, caveat, arg_max(count, claims.date) as latest
        from loss_totals join claims using (side, category)
        where is_used and period = 'cumulative' and start_date is null and not is_extrapolated
        group by all
        """,
    )
    assert len(totals) >= 2
    assert totals["median"].tolist() == pytest.approx(totals["latest"].tolist(), rel=0.05)
    assert totals["caveat"].str.contains("bias cannot be learned").all()
