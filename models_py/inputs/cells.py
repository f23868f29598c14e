"""Reads one file into rows of text cells, numbered as a spreadsheet would number them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, load_workbook
from webencodings import Encoding, decode

from models_py.errors import StudyError
from models_py.inputs.layouts import Layout

MAX_BYTES = 200_000_000
DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # rows from the top; titles and notes may stand above the header


class Row(NamedTuple):
    number: int
    cells: dict[str, str]  # the layout's columns only
    problem: str | None = None


def read_rows(path: Path, layout: Layout, encoding: str = "utf-8") -> Iterator[Row]:
    """Every row under the header that is not empty."""
    if path.stat().st_size > MAX_BYTES:
        raise StudyError(f"It is over the limit of {MAX_BYTES // 10**6} MB.")
    is_workbook = path.suffix.lower() == ".xlsx"
    grid = _sheet(path) if is_workbook else _delimited(_text(path, encoding), layout)
    rows = enumerate(grid, start=1)
    top = list(islice(rows, HEADER_WITHIN))
    if not any(cell.strip() for _, cells in top for cell in cells):
        raise StudyError(f"It is empty. Its first row should name: {', '.join(layout.required)}.")
    header_number, header = max(top, key=lambda row: _known_columns(row[1], layout))
    names = [_column_name(cell) for cell in header]
    _check_header(names, layout)
    wanted = [(index, name) for index, name in enumerate(names) if name in layout.columns]
    for part in (top[header_number:], rows):
        for number, cells in part:
            if "".join(cells).strip():
                kept = {name: cells[index] for index, name in wanted if index < len(cells)}
                yield Row(number, kept, None if is_workbook else _misalignment(cells, header))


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


def _sheet(path: Path) -> Iterable[list[str]]:
    try:
        with load_workbook(path) as book:
            sheet = book.get_sheet_by_index(0, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False)
    except CalamineError as error:
        raise StudyError(f"It is not a readable xlsx workbook ({error}).") from None
    return (
        [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows
    )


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


def _misalignment(cells: list[str], header: list[str]) -> str | None:
    # Even an empty extra cell counts: an unquoted 1,200 pushes an empty last column out.
    if len(cells) <= len(header):
        return None
    return (
        f"It has {len(cells)} cells, but the header has {len(header)}. "
        'Put quotes around a value that holds the delimiter, such as "1,200".'
    )
