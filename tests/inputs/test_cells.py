import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from models_py.errors import StudyError
from models_py.inputs import cells
from models_py.inputs.layouts import LAYOUTS

CLEAN = "name,start_year,mid\nCôte,1900,50\n"
CELLS = {"name": "Côte", "start_year": "1900", "mid": "50"}


def read(folder, content, encoding="utf-8", name="wars.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(cells.read_rows(path, LAYOUTS["wars"], encoding))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.replace("name,start_year", " NAME ,Start Year"),
        CLEAN.replace("\n", ",notes\n"),
    ],
)
def test_ordinary_ways_to_save_give_the_same_row(tmp_path, content):
    assert [row[:3] for row in read(tmp_path, content)] == [(2, CELLS, None)]


def test_rows_are_numbered_as_in_a_spreadsheet(tmp_path):
    rows = read(tmp_path, 'My wars,,\n\nname,start_year,mid\n"Two\nlines",1,2\n,,\nB,3,4\n')
    assert [row.number for row in rows] == [4, 6]


def test_a_workbook_keeps_its_row_numbers(tmp_path):
    book = Workbook()
    for row in ([], [None, "name", "start_year", "mid"], [None, "Côte", 1900, 50.0]):
        book.active.append(row)
    book.save(content := io.BytesIO())
    assert read(tmp_path, content.getvalue(), name="wars.xlsx") == [(3, CELLS, None, None)]


def test_a_legacy_encoding_must_be_named(tmp_path):
    with pytest.raises(StudyError, match=r"Line 2 is not utf-8 text.*`encoding`"):
        read(tmp_path, CLEAN.encode("cp1252"))
    assert read(tmp_path, CLEAN.encode("cp1252"), "cp1252") == [(2, CELLS, None, None)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "It is empty"),
        ("name,mid\nA,1\n", "no column named start_year"),
        ("name,start_year\nA,1\n", "at least one of the columns low, mid, high"),
        ("name,start_year,mid,Mid\nA,1,2,3\n", "two columns named mid"),
        ("name,start_year,mid,populaton\nA,1,2,3\n", "Did you mean population by populaton"),
        ('name,start_year,mid\nA,1,2\n"B,1,2\nC,1,2\n', "Row 3 is not valid CSV"),
    ],
)
def test_a_broken_file_names_its_fault(tmp_path, content, message):
    with pytest.raises(StudyError, match=message):
        read(tmp_path, content)


def test_an_unquoted_separator_cannot_shift_a_value_silently(tmp_path):
    [row] = read(tmp_path, "name,start_year,mid,notes\nA,1900,1,200,\n")
    assert "5 cells, but the header has 4" in row.problem


def test_short_rows_make_a_split_number_ambiguous(tmp_path):
    header = "name,start_year,mid,high,notes\n"
    rows = read(tmp_path, header + "A,1900,12,500,x\nB,1900,12\n")
    assert "12,500 could be one number or two cells" in rows[0].problem
    assert rows[1].problem is None
    assert read(tmp_path, header + "A,1900,12,500,x\n")[0].problem is None


def test_an_oversized_or_false_workbook_is_refused(tmp_path, monkeypatch):
    with pytest.raises(StudyError, match="not a readable xlsx"):
        read(tmp_path, CLEAN, name="wars.xlsx")
    monkeypatch.setattr(cells, "MAX_BYTES", 10)
    with pytest.raises(StudyError, match="over the limit"):
        read(tmp_path, CLEAN)


@given(
    names=st.lists(st.text(st.characters(codec="utf-8")).map(str.strip), min_size=1, max_size=5),
    delimiter=st.sampled_from(cells.DELIMITERS),
)
def test_any_text_survives_a_round_trip(tmp_path, names, delimiter):
    text = io.StringIO()
    rows = [["name", "start_year", "mid"], *([name, 1, 2] for name in names)]
    csv.writer(text, delimiter=delimiter).writerows(rows)
    assert [row.cells["name"] for row in read(tmp_path, text.getvalue())] == names
