"""Events and backdated losses add up, so each must reach the fit exactly once."""

import json
from datetime import date

import pytest

BASE = {"source": "Log", "side": "X", "category": "Deaths", "period": "event"}


@pytest.fixture
def lists(study):
    """A study of files that leave out the columns in `BASE`, unless they differ from it."""

    def make(*texts, reading=None, **settings):
        others = {f"{i}.csv": "\n".join(text.split()) for i, text in enumerate(texts, start=1)}
        entry = {"layout": "claims", "constants": BASE} | (reading or {})
        return study(others=others, files=[entry | {"path": name} for name in others], **settings)

    return make


def verdicts(models):
    return [verdict for (verdict,) in models.rows("claims", "set_aside_as")]


def used(models, columns="count"):
    return sorted(models.rows("claims", columns, "is_used"))


def test_equal_events_are_separate_and_raise_no_doubts(lists):
    rising = " ".join(f"2020-01-{day:02},{day}," for day in range(3, 16))
    models = lists(
        f"""date,count,period 2020-01-01,4, 2020-01-01,4, 2020-01-01,9, 2020-01-02,60, {rising}
        2020-01-16,5000, 2020-01-17,1, 2020-01-01,17,cumulative 2020-01-02,77,cumulative"""
    )
    assert models.errors() == []
    assert set(verdicts(models)) == {None}
    assert models.rows("input_flags", "flag") == [("unconfirmed_jump",)]  # the 5,000


def test_a_later_report_does_not_revise_another_event_of_its_day(lists):
    models = lists("""
        date,count,reported_on,period
        2020-01-01,4,2020-01-02, 2020-01-01,6,2020-01-09, 2020-01-01,9,2020-01-10,daily
    """)
    assert verdicts(models) == [None] * 3


@pytest.mark.parametrize("count_repeats", [False, True])
def test_overlapping_exports_match_row_for_row(lists, count_repeats):
    first = "date,count 2020-01-01,4 2020-01-01,4 2020-01-02,3-8"
    second = "date,count 2020-01-01,4 2020-01-01,4 2020-01-01,4 2020-01-02,3-9 2020-01-02,3-8"
    models = lists(first, first, second, count_repeats=count_repeats)
    assert used(models) == [(count,) for count in (3, 3, 4, 4, 4, 8, 9)]


def test_an_export_without_ids_repeats_one_with_them(lists):
    models = lists(
        "date,count 2020-01-01,4 2020-01-01,4 2020-01-01,4",
        "date,count,event_id 2020-01-01,4,a 2020-01-01,4,b",
    )
    assert verdicts(models) == ["repeat", "repeat", None, None, None]


def test_an_id_counts_once(lists):
    models = lists("""
        event_id,date,count,reported_on
        a,2020-01-01,4, a,2020-01-01,4,
        b,2020-01-05,3-9, b,2020-01-03,3,
        c,2020-01-01,7,2020-02-01 c,2020-01-01,5,2020-01-02 c,2020-01-01,6,
        007,2020-01-01,4, 7,2020-01-01,4, n/a,2020-01-01,1, n/a,2020-01-01,2,
    """)
    assert models.rows("claims", "event_id, count", "is_used") == [
        *[("a", 4), ("b", 3), ("c", 7), ("007", 4), ("7", 4), (None, 1), (None, 2)]
    ]
    assert [verdict for verdict in verdicts(models) if verdict] == ["repeat", *["revised"] * 4]


def test_a_group_repeats_its_member_only_by_id(lists):
    models = lists(
        """source,date,count,event_id Army,2020-01-01,4,a State,2020-01-01,4,a State,2020-01-01,4,b
        Army,2020-01-09,2, State,2020-01-09,2,""",
        sources={"Army": {"group": "State"}},
    )
    assert verdicts(models) == [None, "group_repeat", None, None, None]


def test_parts_of_an_event_take_the_new_category(lists):
    models = lists(
        "date,event_id,Men,Women 2020-01-01,a,2,2 2020-01-01,b,2,1 2020-01-01,a,2,2",
        reading={"wide": ["Men", "Women"]},
        rules=[{"where": {"category": ["Men", "Women"]}, "add_to": "Deaths"}],
    )
    assert used(models, "category, count") == [("Deaths", count) for count in (1, 2, 2, 2)]


def test_spans_ranges_and_confirmations_reach_the_fit(lists):
    models = lists(
        "start_date,date,count 2020-01-01,2020-01-03,5-9 ,2020-01-04,6+ ,2020-01-05,7-20",
        rules=[
            {"where": {"row": 3}, "confirmed": True},
            {"where": {"count": 20}, "set_aside": "Too high."},
        ],
    )
    assert used(models, "count, bound, start_date, is_range, is_confirmed") == [
        (5, "min", date(2020, 1, 1), True, False),
        (6, "min", None, False, True),
        (7, "min", None, False, False),
        (9, "max", date(2020, 1, 1), True, False),
    ]


@pytest.mark.parametrize(
    ("totals", "other_days", "covers"),
    [
        ([], None, ("01-01", "12-31")),
        (["02-20", "04-10"], None, ("01-01", "12-31")),
        (["01-10", "04-10"], None, ("03-01", "12-31")),
        (["01-10", "09-01"], None, ("03-01", "04-01")),
        (["01-10", "09-01"], "zero", ("01-01", "12-31")),
        ([], "unknown", (None, None)),
    ],
)
def test_the_days_that_a_list_covers(lists, totals, other_days, covers):
    models = lists(
        "date,count,side 2020-03-01,4,Y 2020-03-20,4,X 2020-04-01,4,Y",
        *[f"date,count,source,period 2020-{day},9,B,cumulative" for day in totals],
        start="2020-01-01",
        end="2020-12-31",
        rules=[{"other_days": other_days}] if other_days else [],
    )
    days = "strftime(covers_from, '%m-%d'), strftime(covers_to, '%m-%d')"
    assert models.rows("int_fitted_claims", days, "period = 'event'") == [covers] * 3
    assert set(models.rows("claims", days, "period != 'event'")) <= {(None, None)}


def test_a_daily_count_is_kept_where_its_absence_would_be_a_zero(lists):
    rows = "date,count,period 2020-01-01,5,total 2020-01-02,8,total 2020-01-02,3,daily"
    assert verdicts(lists(rows)) == [None, None, "implied"]
    assert verdicts(lists(rows, rules=[{"other_days": "zero"}])) == [None] * 3


@pytest.mark.parametrize("column", ["event", "events", "event_id_cnty"])
def test_a_column_that_resembles_event_id_is_only_ignored(lists, column):
    models = lists(f"date,count,{column} 2020-01-01,4,Raid")
    assert models.errors() == []
    assert models.rows("input_flags", "flag") == [("ignored_columns",)]


def test_backdated_figures_have_no_span_and_outlive_the_war(lists):
    models = lists(
        """date,start_date,hours,count,period,event_id
        2020-01-10,,,100,total, 2020-01-05,2020-01-01,,7,backdated, 2020-01-06,,72,7,backdated,
        2020-01-06,,72,7,backdated, 2020-01-07,,0,7,backdated,a 2020-01-07,,0,7,backdated,b
        2020-06-01,,,7,backdated,a 2020-06-01,,,7,event,""",
        start="2020-01-01",
        end="2020-01-31",
    )
    assert models.errors() == []
    assert verdicts(models) == [None, None, None, "repeat", None, None, None, "after_end"]
    assert set(used(models, "start_date, covers_from")) == {(None, None)}
    assert sorted(models.rows("input_flags", "flag")) == [("after_end",), ("repeat",)]


def test_a_daily_count_is_implied_with_or_without_the_backdated_losses(lists):
    models = lists("""
        date,count,period 2020-01-01,100,total
        2020-01-02,160,total 2020-01-02,50,backdated 2020-01-02,10,daily
        2020-01-03,190,total 2020-01-03,30,backdated 2020-01-03,30,daily
        2020-01-04,220,total 2020-01-04,20,backdated 2020-01-04,4,daily
    """)
    assert models.rows("claims", "count", "not is_used") == [(10,), (30,)]
    assert models.rows("claims", "period", "set_aside_as = 'implied'") == [("daily",)] * 2


def test_the_papers_model_gets_events_but_no_backdated_losses(lists):
    models = lists(
        "date,count,source,period 2020-01-01,4,A, 2020-01-01,4,B, 2020-01-02,9,A,backdated",
        model="paper",
    )
    assert verdicts(models) == [None, None, "backdated"]
    [(detail,)] = models.rows("input_flags", "detail")
    assert "`paper` model cannot use backdated" in detail


def test_the_gaza_layout_keeps_every_backdated_death(study):
    def read(rows):
        files = [{"layout": "gaza", "path": "feed.json"}]
        models = study(others={"feed.json": json.dumps(rows)}, files=files)
        assert models.errors() == []
        return models

    def row(day, source, hours, total, **counts):
        report = {"report_date": f"2020-01-0{day}", "report_source": source}
        return report | {"report_period": hours, "killed_cum": total} | counts

    first = row(1, "mohtel", 24, 100)
    assert used(read([first])) == [(100,)]
    models = read(
        [
            first,
            row(2, "mohtel", 0, 108, killed_recovered=8),
            row(3, "missing", 24, 113, killed_recovered=5),
            row(5, "mohtel", 48, 156, killed=43, killed_committee=20, killed_recovered=20),
        ]
    )
    assert used(models, "count, period") == [
        *[(count, "backdated") for count in (5, 8, 20, 20)],
        *[(count, "cumulative") for count in (100, 156)],
    ]
    assert set(used(models, "source")) == {("Gaza Ministry of Health",)}


def test_gazas_totals_less_the_backdated_are_its_new_deaths(study, published_data):
    models = study(files=[{"layout": "gaza"}], start="2023-10-07")
    deaths = models.ref("claims").filter("is_used and category = 'Deaths'").df()
    totals, backdated = (deaths[deaths["period"] == name] for name in ("cumulative", "backdated"))
    rise = totals["count"].max() - totals.loc[totals["date"] < "2025-10-11", "count"].max()
    new = rise - backdated.loc[backdated["date"] >= "2025-10-11", "count"].sum()
    assert new == pytest.approx(1156, rel=0.1)  # the sum of `killed_truce_new`
