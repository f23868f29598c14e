"""Replaces a study's warehouse and report, once both new files are complete."""

import json
import os
from pathlib import Path

from duckdb import DuckDBPyConnection

from models_py.errors import LedgerError
from models_py.report.page import render_report
from models_py.warehouse.paths import StudyPaths
from models_py.warehouse.reader import literal, open_warehouse

STORAGE_VERSION = "v1.0.0"  # so that older DuckDB clients and BI drivers can open the file
SIMULATED = "SIMULATED DATA. "


def publish(session: DuckDBPyConnection, paths: StudyPaths, descriptions: str) -> None:
    """Publish the tables that `descriptions` lists, as JSON: {table: {description, columns}}.

    A reader of the old file keeps it until it reconnects. Only one build can get here at a time,
    since it holds the lock on the working database.
    """
    warehouse, report = paths.work / "next-warehouse.duckdb", paths.work / "next-report.html"
    _copy_tables(session, warehouse, descriptions)
    with open_warehouse(warehouse) as public_tables, report.open("wb") as file:
        file.write(render_report(public_tables))
        file.flush()
        os.fsync(file.fileno())
    # The warehouse goes first, since it is the one that another program may be holding.
    _replace(warehouse, paths.warehouse)
    _replace(report, paths.report)


def _copy_tables(session: DuckDBPyConnection, draft: Path, descriptions: str) -> None:
    for leftover in (draft, _log_of(draft)):
        leftover.unlink(missing_ok=True)
    prefix = SIMULATED if session.sql("select is_simulated from main.runs").fetchall()[0][0] else ""
    session.execute(f"attach {literal(str(draft))} as draft (storage_version '{STORAGE_VERSION}')")
    try:
        statements = ["begin"]
        for table, described in json.loads(descriptions).items():
            statements += [
                f"create table draft.{table} as from main.{table}",
                f"comment on table draft.{table} is {literal(prefix + described['description'])}",
            ]
            statements += [
                f'comment on column draft.{table}."{column}" is {literal(text)}'
                for column, text in described["columns"].items()
            ]
        session.execute(";".join([*statements, "commit", "checkpoint draft"]))
    finally:
        session.execute("detach draft")


def _replace(draft: Path, published: Path) -> None:
    try:
        # A log left by a client that wrote to the old file must not be replayed on the new one.
        _log_of(published).unlink(missing_ok=True)
        draft.replace(published)
    except OSError as error:
        raise LedgerError(
            f"{published} could not be replaced ({error.strerror}). On Windows, close the "
            "programs that have it open. Then build again; finished fits are kept."
        ) from None


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")
