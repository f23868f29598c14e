"""The anchored model against the paper's, on the paper's claims, and on Gaza's one source."""

import pytest

from benchmarks.builds import query
from tests.support.projects import run_dbt, write_study

pytestmark = pytest.mark.slow


def test_it_predicts_the_replication_claims_better(published_data, tmp_path):
    folder = write_study(tmp_path, yml="files: [{layout: replication}]\nstart: 2022-02-24")
    run_dbt(folder, "build", validate="scores")
    scores = query(folder, "from validation_scores").set_index(["model", "scheme"])
    ratios = scores.loc["anchored"] / scores.loc["paper"]
    assert ratios["crps"]["forecast"] <= 0.5
    assert ratios["crps"]["kfold"] <= 0.65
    assert ratios["crps_by_cell"].max() <= 0.85
    assert scores.loc["anchored"]["coverage_95"].between(0.92, 0.98).all()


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
    assert totals["median"].tolist() == pytest.approx(totals["latest"].tolist(), rel=0.1)
    assert totals["caveat"].str.contains("bias cannot be learned").all()
