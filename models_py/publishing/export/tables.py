"""Exports a warehouse's tables to a folder, which appears whole or not at all."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection

from models_py.errors import LedgerError
from models_py.paths import StudyPaths
from models_py.publishing.export.spreadsheet import write_csv
from models_py.publishing.reader import open_warehouse

FORMATS = ("csv", "parquet")
DICTIONARY = """
    select table_name, t.comment as table_description, column_name, data_type,
        c.comment as column_description
    from duckdb_tables() as t join duckdb_columns() as c using (database_name, table_name)
    where database_name = current_database() and t.schema_name = 'main'
    order by table_name, column_index
"""


def export_tables(
    study: str | Path,
    to: str | Path | None = None,
    *,
    formats: Collection[str] = FORMATS,
    draws: bool = False,
) -> Path:
    """Write a file per table and format, and `dictionary.csv`. Return their folder."""
    if not formats or not set(formats) <= set(FORMATS):
        raise LedgerError(f"`formats` is a list of one or both of {FORMATS}, not {formats!r}.")
    source = Path(study).expanduser()
    beside = StudyPaths(source).export if source.is_dir() else source.with_name("export")
    folder = Path(to or beside).expanduser()
    with open_warehouse(source) as warehouse:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise LedgerError(
                f"{folder} is not an empty folder, and an export never overwrites. "
                "Delete it, or name another with --to."
            )
        target = folder.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".unfinished-export-", dir=target.parent) as scratch:
            (draft := Path(scratch, "export")).mkdir()
            _write_files(warehouse, draft, formats, draws)
            if target.exists():  # it may be someone's working directory, so it stays
                for file in list(draft.iterdir()):
                    file.rename(target / file.name)
            else:
                draft.rename(target)
    return folder


def _write_files(
    warehouse: DuckDBPyConnection, folder: Path, formats: Collection[str], draws: bool
) -> None:
    dictionary = warehouse.sql(DICTIONARY).to_arrow_table()
    with (folder / "dictionary.csv").open("wb") as file:
        write_csv(dictionary.to_reader(), file)
    if warehouse.sql("from runs where is_simulated").fetchall():
        (folder / "SIMULATED.txt").write_text("This study is simulated. No number here is real.\n")
    tables = {row["table_name"]: row["table_description"] for row in dictionary.to_pylist()}
    for name, description in tables.items():
        if name == "loss_draws" and not draws:
            continue
        for suffix in set(formats):
            rows = warehouse.table(name).to_arrow_reader()
            with (folder / f"{name}.{suffix}").open("wb") as file:
                if suffix == "csv":
                    write_csv(rows, file)
                else:
                    _write_parquet(rows, file, description or "")


def _write_parquet(rows: pa.RecordBatchReader, file: object, description: str) -> None:
    with pq.ParquetWriter(file, rows.schema.with_metadata({"description": description})) as writer:
        for batch in rows:
            writer.write_batch(batch)
