"""Replaces a study's warehouse with the working database's public tables, in one rename."""

import json
from pathlib import Path

from duckdb import DuckDBPyConnection

from models_py.errors import LedgerError
from models_py.warehouse.paths import StudyPaths

STORAGE_VERSION = "v1.0.0"  # so that older DuckDB clients and BI drivers can open the file
SIMULATED = "SIMULATED DATA. "


def publish(session: DuckDBPyConnection, paths: StudyPaths, descriptions: str) -> None:
    """Copy the tables that `descriptions` lists, as JSON: {table: {description, columns}}.

    A reader of the old file keeps it until it reconnects. Only one build can get here at a time,
    since it holds the lock on the working database.
    """
    draft = paths.work / "next-warehouse.duckdb"
    for leftover in (draft, _log_of(draft)):
        leftover.unlink(missing_ok=True)
    prefix = SIMULATED if session.sql("select is_simulated from main.runs").fetchall()[0][0] else ""
    session.execute(f"attach {_literal(str(draft))} as draft (storage_version '{STORAGE_VERSION}')")
    try:
        statements = ["begin"]
        for table, described in json.loads(descriptions).items():
            statements += [
                f"create table draft.{table} as from main.{table}",
                f"comment on table draft.{table} is {_literal(prefix + described['description'])}",
            ]
            statements += [
                f'comment on column draft.{table}."{column}" is {_literal(text)}'
                for column, text in described["columns"].items()
            ]
        session.execute(";".join([*statements, "commit", "checkpoint draft"]))
    finally:
        session.execute("detach draft")
    try:
        # A log left by a client that wrote to the old file must not be replayed on the new one.
        _log_of(paths.warehouse).unlink(missing_ok=True)
        draft.replace(paths.warehouse)
    except OSError as error:
        raise LedgerError(
            f"{paths.warehouse} could not be replaced ({error.strerror}). On Windows, close the "
            "programs that have it open. Then build again; finished fits are kept."
        ) from None


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
