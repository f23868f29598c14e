"""Reads one file into rows of text cells, numbered as a spreadsheet would number them."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, load_workbook
from webencodings import Encoding, decode

from models_py.errors import StudyError
from models_py.inputs.layouts import Layout

MAX_BYTES = 200_000_000
DELIMITERS = ",;\t|"
SPLIT_NUMBER = re.compile(r"(?:^|[\0 ~-])([1-9]\d{0,2})\0(\d{3})(?!\d)")
HEADER_WITHIN = 30  # rows from the top; titles and notes may stand above the header


class Row(NamedTuple):
    number: int
    cells: dict[str, str]  # the layout's columns only
    problem: str | None = None
    ignored_columns: str | None = None  # the header's other names


def read_rows(path: Path, layout: Layout, encoding: str = "utf-8") -> Iterator[Row]:
    """Every row under the header that is not empty."""
    if path.stat().st_size > MAX_BYTES:
        raise StudyError(f"It is over the limit of {MAX_BYTES // 10**6} MB.")
    if path.suffix.lower() == ".xlsx":
        grid: Callable[[], Iterable[list[str]]] = _sheet(path).copy
    else:
        grid = partial(_delimited, _text(path, encoding), layout)

    def filled_rows(after: int) -> Iterator[tuple[int, list[str]]]:
        rows = islice(enumerate(grid(), start=1), after, None)
        return ((number, cells) for number, cells in rows if "".join(cells).strip())

    top = list(islice(filled_rows(0), HEADER_WITHIN))
    if not top:
        raise StudyError(f"It is empty. Its first row should name: {', '.join(layout.required)}.")
    header_number, header = max(top, key=lambda row: _known_columns(row[1], layout))
    names = [_column_name(cell) for cell in header]
    _check_header(names, layout)
    wanted = [(index, name) for index, name in enumerate(names) if name in layout.columns]
    ignored = ", ".join(name for name in names if name and name not in layout.columns) or None
    has_short_rows = any(len(cells) < len(header) for _, cells in filled_rows(header_number))
    for number, cells in filled_rows(header_number):
        kept = {name: cells[index] for index, name in wanted if index < len(cells)}
        yield Row(number, kept, _misalignment(cells, len(header), has_short_rows), ignored)


def _text(path: Path, encoding: str) -> str:
    try:
        return str(
            decode(path.read_bytes(), Encoding(encoding, codecs.lookup(encoding)), "strict")[0]
        )
    except UnicodeDecodeError as error:
        row = len(error.object[: error.start + 1].splitlines())
        raise StudyError(
            f"Line {row} is not {encoding} text. Save the file as CSV UTF-8, or set `encoding` "
            "in study.yml (cp1252 for Western Windows, cp1251 for Cyrillic)."
        ) from None


def _delimited(text: str, layout: Layout) -> Iterator[list[str]]:
    """Rows split at the delimiter that reveals most of the layout's columns."""
    lines = list(islice(io.StringIO(text, newline=""), HEADER_WITHIN))

    def columns_revealed(delimiter: str) -> int:
        return max((_known_columns(line.split(delimiter), layout) for line in lines), default=0)

    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=max(DELIMITERS, key=columns_revealed),
        strict=True,
        skipinitialspace=True,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):  # noqa: B007
            yield cells
    except csv.Error as error:
        raise StudyError(
            f"Row {number + 1} is not valid CSV ({error}). Check that its quotes are paired."
        ) from None


def _sheet(path: Path) -> list[list[str]]:
    try:
        with load_workbook(path) as book:
            sheet = book.get_sheet_by_index(0, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False)
    except CalamineError as error:
        raise StudyError(f"It is not a readable xlsx workbook ({error}).") from None
    return [
        [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows
    ]


def _column_name(cell: str) -> str:
    return re.sub(r"[\W_]+", "_", cell.lower()).strip("_")


def _known_columns(cells: list[str], layout: Layout) -> int:
    return len(set(layout.columns).intersection(map(_column_name, cells)))


def _check_header(names: list[str], layout: Layout) -> None:
    faults = [
        f"It has two columns named {name}." for name in layout.columns if names.count(name) > 1
    ]
    faults += [f"It has no column named {name}." for name in layout.required if name not in names]
    if layout.one_of and not set(layout.one_of) & set(names):
        faults.append(f"It needs at least one of the columns {', '.join(layout.one_of)}.")
    # Ignoring a misspelt optional column would change what the rows mean.
    absent = [name for name in layout.columns if name not in names]
    for name in names:
        if name not in layout.columns and (close := get_close_matches(name, absent, 1, 0.8)):
            faults.append(
                f"Did you mean {close[0]} by {name}? If not, give it a less similar name."
            )
    if faults:
        found = ", ".join(filter(None, names))[:300]
        raise StudyError(f"{' '.join(faults)} Its header reads: {found}.")


def _misalignment(cells: list[str], width: int, has_short_rows: bool) -> str | None:
    """An unquoted 1,200 is two cells. Only a file whose rows all have full width rules that out."""
    remedy = 'Put quotes around a value that holds the delimiter, such as "1,200"'
    if len(cells) > width:
        return f"It has {len(cells)} cells, but the header has {width}. {remedy}."
    if has_short_rows and (split := SPLIT_NUMBER.search("\0".join(cells))):
        return (
            f"{split[1]},{split[2]} could be one number or two cells, since some rows are short. "
            f"{remedy}, or give every row {width} cells."
        )
    return None
