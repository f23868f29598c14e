"""A table shows rounded cells, and saves the rows behind them as CSV."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pyarrow as pa

from models_py.publishing.export.spreadsheet import write_csv
from models_py.publishing.report.parts import wording
from models_py.publishing.report.parts.blocks import Block
from models_py.publishing.report.parts.warehouse import Row

ROWS_SHOWN = 100


@dataclass(frozen=True)
class Column:
    cell: Callable[[Row], str]
    style: str = "label"  # or number, or prose


@dataclass(frozen=True)
class Table(Block):
    title: str
    note: str
    data: pa.Table
    columns: Mapping[str, Column]
    is_open: bool = False

    def __bool__(self) -> bool:
        return bool(self.data.num_rows)

    def shown(self) -> list[tuple[str, str, list[str]]]:
        """The heading, style and cells of each column that has anything to say."""
        rows = self.data.slice(0, ROWS_SHOWN).to_pylist()
        columns = [(h, c.style, [c.cell(row) for row in rows]) for h, c in self.columns.items()]
        return [shown for shown in columns if set(shown[2]) - {"", wording.MISSING}]

    def csv(self) -> bytes:
        file = BytesIO()
        write_csv(self.data.to_reader(), file)
        return file.getvalue()


def label(name: str, show: Callable[[Any], str] = str, style: str = "label") -> Column:
    missing = wording.MISSING if style == "number" else ""
    return Column(lambda row: missing if row[name] is None else show(row[name]), style)


def term(name: str) -> Column:
    """One of our own identifiers, in words."""
    return label(name, lambda value: value.replace("_", " ").capitalize())


def prose(name: str) -> Column:
    return label(name, style="prose")


def yes_no(name: str) -> Column:
    return label(name, lambda value: "Yes" if value else "No")


def number(name: str, show: Callable[[Any], str] = wording.exact) -> Column:
    return label(name, show, "number")


def interval(name: str, prefix: str | None = None, *, whole: bool = False) -> Column:
    """An estimate with the bounds in `NAME_lower` and `NAME_upper`, or under another prefix."""
    lower, upper = ((f"{name}_" if prefix is None else prefix) + end for end in ("lower", "upper"))

    def cell(row: Row) -> str:
        if row[name] is None:
            return wording.MISSING
        return wording.with_interval(row[name], row[lower], row[upper], whole=whole)

    return Column(cell, "number")
