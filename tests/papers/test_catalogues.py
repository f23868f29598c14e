"""The published data, up to and including the tail fits."""

import pytest

from tests.papers.figures import TABLE_1, TAIL_FITS
from tests.support.projects import ROOT
from tests.support.sql_models import SqlModels


@pytest.fixture(scope="module")
def papers(published_data, manifest):
    return SqlModels(manifest, ROOT / "studies" / "papers")


def test_every_row_is_read_and_passes_the_gate(papers):
    assert papers.errors() == papers.rows("every_input_row_is_accounted_for") == []
    assert papers.rows(
        "input_files", "layout, rows_read, rows_used", "layout != 'owid_population'"
    ) == [*[("replication", 4609, 4609), ("wikipedia", 189, 174), ("brecke", 3708, 1216)]]


def test_the_claim_counts_of_table_1(papers):
    counts = papers.ref("claims").df().groupby(["side", "category"]).size()
    assert {series: counts[series] for series in TABLE_1} == {
        series: n for series, (n, _) in TABLE_1.items()
    }


@pytest.mark.parametrize(("catalogue", "scale"), TAIL_FITS)
def test_the_tail_fits(papers, catalogue, scale):
    n, xi, sigma = TAIL_FITS[catalogue, scale]
    where = f"catalogue = '{catalogue}' and scale = '{scale}' and toll = 'mid'"
    assert papers.rows("tail_fits", "n, xi, sigma", where) == [
        (n, pytest.approx(xi, abs=1e-4), pytest.approx(sigma, rel=1e-4))
    ]


def test_the_shadow_means(papers):
    where = "scale = 'rescaled' and threshold = 145000 and upper_bound = 7.2e9"
    means = dict(papers.rows("shadow_moments", "catalogue, shadow_mean", where))
    assert means == pytest.approx({"brecke": 6.9e6, "wikipedia": 115e6}, rel=0.01)


def test_the_bootstrap_of_brecke(papers):
    where = "catalogue = 'brecke' and scale = 'raw' and scheme = 'bootstrap'"
    [row] = papers.rows("tail_robustness", "samples, xi, xi_sd, share_at_most_1", where)
    assert row == pytest.approx((100_000, 1.355, 0.132, 0.003), abs=0.0015)


def test_the_100_year_war_depends_on_the_window(papers):
    where = "catalogue = 'brecke' and scale = 'raw' and threshold = 25000 and return_period = 100"
    levels = dict(papers.rows("return_levels", "first_year, round(toll / 1e6)", where))
    assert [levels[year] for year in (1400, 1900, 1946)] == [6, 34, 16]
    assert all(
        "constant rate is rejected" in c for (c,) in papers.rows("return_levels", "caveat", where)
    )


def test_wikipedias_parts_of_larger_wars(papers):
    assert len(papers.rows("wars", "name", "part_of is not null")) == 34
