"""The build stops where a total depends on what the rows, or the days without one, mean."""

import re
from datetime import date, timedelta

import pytest
from ruamel.yaml import YAML

START = date(2020, 1, 1)
HEADER = "date,count,source,side,category,period,start_date,venue,reported_on,event_id"


def row(day, count, source="A", category="Deaths", period="daily", days=1, rest=",,"):
    last = START + timedelta(day)
    first = last - timedelta(days - 1) if days > 1 else ""
    return f"{last},{count},{source},X,{category},{period},{first},{rest}"


def incidents(**fields):
    return [row(day, 1 + (day * 7 + i * i) % 9, **fields) for day in range(20) for i in range(3)]


@pytest.fixture
def problems(study):
    def find(rows, **settings):
        errors = study("\n".join([HEADER, *rows]), start=str(START), **settings).errors()
        assert all(file == "claims.csv" and number >= 2 for file, number, *_ in errors)
        return [error[-1] for error in errors]

    return find


def suggested(problem):
    return YAML(typ="base").load(re.search(r"`(rules: .*?)`", problem)[1])["rules"]


WITH_IDS = [row(day, 4, rest=f",,e{i}") for i, day in enumerate([0, 0, 0, 19, 45])]
UNDECLARED = {
    "daily": incidents(),
    "no period": incidents(period=""),
    "one row for each victim": [row(day, 1) for day in range(20) for _ in range(2)],
    "ids": WITH_IDS,
    "awkward labels": incidents(source='"No: {a, b} #1"', category="007"),
}


@pytest.mark.parametrize("rows", UNDECLARED.values(), ids=UNDECLARED)
def test_an_undeclared_list_stops_with_a_remedy_that_works(problems, rows):
    [problem] = problems(rows)
    assert "`period: event`" in problem
    assert problems(rows, rules=suggested(problem)) == []


def test_the_remedy_selects_claims_that_another_rule_renames(problems):
    rules = [{"source": "B", "side": "Y", "category": "Dead"}]
    for rows in (incidents(), [row(30, 9)]):
        [problem] = problems(rows, rules=rules)
        assert problems(rows, rules=rules + suggested(problem)) == []


def test_daily_rows_with_ids_are_events_once_other_days_is_stated(study):
    models = study("\n".join([HEADER, *WITH_IDS]), rules=[{"other_days": "unknown"}])
    assert models.errors() == []
    assert models.rows("int_fitted_claims", "period, covers_from") == [("event", None)] * 5


def test_an_id_column_can_be_left_unread(problems):
    rows = [row(day, 10 + day, period="total", rest=f",,{day}") for day in range(3)]
    assert "`columns: {event_id: []}`" in problems(rows)[0]
    files = [{"path": "claims.csv", "layout": "claims", "columns": {"event_id": []}}]
    assert problems(rows, files=files) == []


DAILY = [row(day, day % 7) for day in range(40)]
NOT_LISTS = {
    "odd corrections": [*DAILY, *(row(day, 50) for day in (3, 9, 20, 31, 33))],
    "pasted twice": DAILY * 2,
    "ranges": [row(day, "3-9") for day in range(20)],
    "venues": [row(d, 3 + v, rest=f"Paper {v},,") for d in range(20) for v in (1, 2)],
    "reports": [row(d, 3 + r, rest=f",2020-03-0{r},") for d in range(20) for r in (1, 2)],
    "totals twice a day": [row(d, 10 * d + h, period="") for d in range(20) for h in (1, 5)],
}


@pytest.mark.parametrize("rows", NOT_LISTS.values(), ids=NOT_LISTS)
def test_several_rows_a_day_need_not_be_events(problems, rows):
    assert problems(rows) == []


def test_nor_are_a_mixed_source_or_a_file_listed_twice(problems):
    assert problems(incidents(), sources={"A": {"mixed": True}}) == []
    assert problems(DAILY, files=[{"path": "claims.csv", "layout": "claims"}] * 2) == []


FEW = [row(day, 40) for day in (10, 30, 99)]
SCATTERED = {
    "3 of the 100": FEW,
    "20 of the 100": [row(day, 40, source) for day in range(80, 100) for source in "ABC"],
    "14 of the 100": [row(50, 40, days=7), row(99, 40, days=7), row(97, 9)],
    "80 of the 100": [row(day, 1 + day % 9) for day in range(100) if day % 5],
}


@pytest.mark.parametrize(("days", "rows"), SCATTERED.items(), ids=SCATTERED)
def test_scattered_days_stop_until_the_others_are_explained(problems, days, rows):
    [problem] = problems(rows)
    assert f"only {days} days" in problem
    [rule] = suggested(problem)
    assert problems(rows, rules=[rule]) == []
    assert problems(rows, rules=[rule | {"other_days": "unknown"}]) == []


NOT_SCATTERED = {
    "a total": [*FEW, row(50, 900, "B", period="total")],
    "a parent's total": [*FEW, row(50, 900, "B", "Casualties", "total")],
    "one year of three": [row(1095, 9000, days=365)],
    "one month": [row(400, 900, days=28)],
    "gaps, and zeros": [row(day, day % 9) for day in range(100) if day % 5],
    "gaps, and no small day": [row(day, 30 + day % 9) for day in range(100) if day % 5],
    "sources that take turns": [row(day, 2, "ABC"[day % 3]) for day in range(100)],
}


@pytest.mark.parametrize("rows", NOT_SCATTERED.values(), ids=NOT_SCATTERED)
def test_other_evidence_settles_the_other_days(problems, rows):
    assert problems(rows, categories={"Deaths": {"parent": "Casualties"}}) == []


def test_the_papers_model_has_neither_stop(problems):
    assert problems([*incidents(), row(400, 3, "B")], model="paper") == []
    assert problems([*WITH_IDS, row(400, 3, "B")], model="paper") == []
