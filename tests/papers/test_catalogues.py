"""The published data, up to and including the tail fits."""

import pytest

from benchmarks.builds import ROOT
from tests.papers.figures import TABLE_1, TAIL_FITS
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
    means = dict(papers.rows("shadow_moments", "catalogue, shadow_mean", "scale = 'rescaled'"))
    assert means == pytest.approx({"brecke": 6.9e6, "wikipedia": 115e6}, rel=0.01)
