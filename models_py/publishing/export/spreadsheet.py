"""Writes CSV that a spreadsheet opens without running any of its text."""

import codecs
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow.csv import CSVWriter

# Where a formula could start. In many countries, spreadsheets also split cells at semicolons.
FORMULA = r'(^|[;\t\r\n])([ "]*[=+\-@＝＋－＠])'


def write_csv(rows: pa.RecordBatchReader, file: BinaryIO) -> None:
    """Text that looks like a formula gets an apostrophe in front. Numbers are unchanged."""
    file.write(codecs.BOM_UTF8)  # without it, Excel misreads every letter outside ASCII
    with CSVWriter(file, rows.schema) as writer:
        for batch in rows:
            writer.write(pa.record_batch([_as_text(c) for c in batch.columns], schema=rows.schema))


def _as_text(column: pa.Array) -> pa.Array:
    if not pa.types.is_string(column.type):
        return column
    return pc.replace_substring_regex(column, FORMULA, r"\1'\2")
