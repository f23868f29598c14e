from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.datetime import to_excel

PARSERS = {"count": "int_quantities", "date": "int_dates", "start_year": "int_years"}


@pytest.fixture
def parse(study):
    """Parses one column of texts, and returns (columns..., problem) for each."""

    def run(field, texts, columns="parsed", **overrides):
        is_war = field == "start_year"
        others = (
            {"name", "mid"} if is_war else {"date", "source", "side", "category", "count"} - {field}
        )
        content = ",".join([field, *others]) + "\n" + "".join(f'"{text}"\n' for text in texts)
        models = study(**{"wars" if is_war else "claims": content}, **overrides)
        return (
            models.ref(PARSERS[field]).order("row_number").select(f"{columns}, problem").fetchall()
        )

    return run


def test_quantities_as_people_type_them(parse):
    point, floor, ceiling = (None, False, False), (None, True, False), (None, False, True)
    expected = {
        "0": (0, *point),
        "1,200,000": (1_200_000, *point),
        "1 200 000": (1_200_000, *point),
        "1\u202f200": (1200, *point),
        "1'200": (1200, *point),
        "1200.0": (1200, *point),
        "1200,00": (1200, *point),
        "1e+05": (100_000, *point),
        "1.200E+03": (1200, *point),
        "12k": (12_000, *point),
        "1.1 million": (1_100_000, *point),
        "~300": (300, *point),
        "-2": (-2, *point),
        "1,000 + 20 + 3": (1023, *point),
        "20 + unknown": (20, *floor),
        "100+": (100, *floor),
        "At least 50": (50, *floor),
        "up to 50": (50, *ceiling),
        "50-100": (50, 100, False, False),
        "1,000 – 2,000": (1000, 2000, False, False),
        "5k to 6k": (5000, 6000, False, False),
    }
    found = parse("count", expected, "parsed, range_top, is_floor, is_ceiling")
    assert dict(zip(expected, found, strict=True)) == {k: (*v, None) for k, v in expected.items()}


def test_unclear_quantities_are_refused(parse):
    expected = {
        "many": "not a number",
        "nan": "not a number",
        "1e999": "not a number",
        "12,3456": "not a number",
        "100 200 wounded": "not a number",
        "2022-03-01": "not a number",
        "under 5+": "not a number",
        "50-100+": "not both",
        "2.5": "whole number",
        "5 + -9": "A sum takes no",
        "5 + some": "not a number",
        "1.200": "`thousands_separator`",
        "900-1.000": "`thousands_separator`",
        "50-100k": "one end or to both",
    }
    for (text, message), (_, problem) in zip(
        expected.items(), parse("count", expected), strict=True
    ):
        assert message in (problem or ""), text


def test_one_dotted_number_does_not_change_how_others_read(parse):
    dotted, grouped, unclear = parse("count", ["1.200.000", "25,000", "1.200"])
    assert (dotted, grouped) == ((1_200_000, None), (25_000, None))
    assert "`thousands_separator`" in unclear[1]
    assert "`thousands_separator`" in parse("count", ["1.250 million", "1.200.000"])[0][1]


def test_the_file_or_a_setting_settles_a_dot(parse):
    assert parse("count", ["1.200", "1.200.000"]) == [(1200, None), (1_200_000, None)]
    assert parse("count", ["1.200"], thousands_separator=".") == [(1200, None)]
    assert parse("count", ["12.000"], thousands_separator=",") == [(12, None)]


@settings(max_examples=8)
@given(
    st.lists(st.integers(0, 10**9), min_size=1, max_size=50), st.sampled_from(["", ",", " ", "."])
)
def test_any_grouped_number_reads_back(parse, numbers, separator):
    numbers = [*numbers, 1_234_567]
    texts = [f"{number:,}".replace(",", separator) for number in numbers]
    assert parse("count", texts) == [(number, None) for number in numbers]


@settings(max_examples=14)
@given(
    st.lists(st.dates(date(1000, 1, 1), date(2100, 1, 1)), min_size=1, max_size=50),
    st.sampled_from(
        [
            "%Y-%m-%d",
            "%Y/%m/%d 00:00:00",
            "%d/%m/%Y",
            "%m/%d/%Y",
            "%d.%m.%Y",
            "%d %b %Y",
            "%B %d, %Y",
        ]
    ),
)
def test_any_date_reads_back(parse, days, spelling):
    days = [*days, date(2024, 9, 17)]
    assert parse("date", [day.strftime(spelling) for day in days]) == [(day, None) for day in days]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["01/04/2022"], "`date_order`"),
        (["03/10/2024", "2024-10-20"], "`date_order`"),
        (["01/04/2022", "13/04/2022", "04/13/2022"], "`date_order`"),
        (["2023-02-29"], "not a date"),
        (["17/9/24"], "not a date"),
        (["March 2022"], "not a date"),
        (["2022"], "not a date"),
    ],
)
def test_an_unclear_date_is_never_guessed(parse, texts, message):
    parsed, problem = parse("date", texts)[0]
    assert parsed is None
    assert message in problem


@settings(max_examples=3)
@given(st.lists(st.dates(date(1955, 1, 1), date(2064, 1, 1)), min_size=1, max_size=50))
def test_a_spreadsheets_day_number_reads_back(parse, days):
    numbers = [str(int(to_excel(day))) for day in days]
    assert parse("date", numbers) == [(day, None) for day in days]


@settings(max_examples=3)
@given(st.lists(st.lists(st.integers(0, 10**8), min_size=2, max_size=4), min_size=1, max_size=20))
def test_any_sum_reads_back(parse, sums):
    texts = [" + ".join(f"{term:,}" for term in terms) for terms in sums]
    assert parse("count", texts) == [(sum(terms), None) for terms in sums]


def test_a_setting_settles_the_order_of_a_date(parse):
    assert parse("date", ["01/04/2022"], date_order="month_first") == [(date(2022, 1, 4), None)]


def test_years_as_historians_write_them(parse):
    texts = ["1914", "c. 475 BC", "-30", "AD 60", "1810s", "1660 or 1648", "present"]
    *read, unread = parse("start_year", texts, "parsed, is_approximate")
    assert [row[:2] for row in read] == [
        *[(1914, False), (-475, True), (-30, False), (60, False), (1810, True), (1660, True)]
    ]
    assert "not a year" in unread[2]
