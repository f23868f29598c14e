import math

import pytest

from tests.support.projects import write_study
from tests.support.sql_models import SqlModels

POPULATION = "year,population\n1800,900000000\n1900,1800000000\n"


def test_missing_tolls_are_filled_in(study):
    wars = """
        name,start_year,low,mid,high
        All,1900,1,2,9
        Ends,1900,10,,30
        Mid,1900,,5,
        Low,1900,7,,
        Floor,1900,,"100,000+",
        Range,1900,,10-20,
    """
    assert study(wars=wars).rows("wars", "raw_low, raw_mid, raw_high, is_floor") == [
        *[(1, 2, 9, False), (10, 20, 30, False), (5, 5, 5, False), (7, 7, 7, True)],
        *[(1e5, 1e5, 1e5, True), (10, 15, 20, False)],
    ]


def test_rescaling_uses_the_nearest_year_and_the_earlier_on_a_tie(study):
    wars = (
        "name,start_year,mid,population\nTie,1850,1000,\nLater,1851,1000,\nOwn,1850,1000,3600000000"
    )
    assert study(wars=wars, population=POPULATION).rows(
        "wars", "rescaled_mid, population_source"
    ) == [*[(8000, "population.csv"), (4000, "population.csv"), (2000, "own row")]]


def test_the_upper_bound_changes_only_the_dual_toll(study):
    models = study(wars="name,start_year,mid\nA,1800,5e8", population=POPULATION, upper_bound=9e9)
    [(rescaled, dual)] = models.rows("wars", "rescaled_mid, dual_mid")
    assert rescaled == 4e9
    assert dual == pytest.approx(145_000 - 9e9 * math.log(5e9 / (9e9 - 145_000)), rel=1e-12)


def test_doubtful_wars_are_flagged(study):
    wars = """
        name,start_year,end_year,mid
        A,1900,1899,5
        B,1900,present,
        C,50 BC,,5
        D,1810s,,5
        a,1900,1899,5
    """
    models = study(wars=wars, catalogues={"wars": {"first_year": 1}})
    assert models.rows("input_flags", "row_number, flag") == [
        *[(2, "ends_before_start"), (3, "no_toll"), (4, "outside_years")],
        *[(5, "approximate_year"), (6, "ends_before_start"), (6, "repeat")],
    ]
    assert models.rows("wars", "name", "is_used") == [("A",), ("D",)]
    assert models.rows("catalogues") == [("wars", 1, 1900, 5, False, True, True, 25e3, 145e3)]


def test_too_few_wars_give_a_reason_and_no_number(study):
    models = study(wars="name,start_year,mid\nAt,1900,25000\nOver,1900,25001")
    [(n, xi, reason)] = models.rows(
        "tail_fits", "n, xi, no_fit_reason", "scale = 'raw' and toll = 'mid'"
    )
    assert (n, xi) == (1, None)
    assert "there are 1" in reason


@pytest.mark.parametrize(
    ("coverage", "raw", "rescaled"),
    [
        ({}, None, None),
        ({"complete_above": 25_000}, True, True),
        ({"complete_above": 25_000, "first_year": 1800}, True, False),
        ({"complete_above": 40_000}, False, False),
    ],
)
def test_a_threshold_is_complete_only_if_it_is_so_in_every_year(study, coverage, raw, rescaled):
    models = study(
        wars="name,start_year,mid\nA,1900,100", population=POPULATION, catalogues={"wars": coverage}
    )
    found = dict(models.rows("tail_fits", "scale, is_complete", "toll = 'mid'"))
    assert found == {"raw": raw, "rescaled": rescaled, "dual": rescaled}


def test_the_published_layouts(manifest, tmp_path):
    files = {
        "wikipedia": "Event,Timepoint start,Timepoint end,Quantity outcome 1\n"
        'Invented,c. 40 BC , 2,"1,000-3,000+ (by 1918)[4]"\n'
        'Untold,1900,present,"500[citation needed]"',
        "brecke": "Name,StartYear,EndYear,TotalFatalities\nImagined,1900,,700",
        "owid_population": "Entity,Year,"
        "World Population over 12000 years (various sources (2016))\n"
        "Other,1900,5000000\nOur World In Data,1900,720000000\nOur World In Data,-50,72000000.5",
    }
    for layout, text in files.items():
        (tmp_path / f"{layout}.csv").write_text(text)
    listed = [{"path": f"{layout}.csv", "layout": layout} for layout in files]
    models = SqlModels(manifest, write_study(tmp_path), {"files": listed})
    assert models.rows(
        "wars", "catalogue, start_year, end_year, round(rescaled_mid), is_floor"
    ) == [
        ("wikipedia", -40, 2, 200_000, True),
        ("wikipedia", 1900, None, 5000, False),
        ("brecke", 1900, None, 7000, False),
    ]
    assert models.errors() == models.rows("every_input_row_is_accounted_for") == []
