"""Opens a published warehouse for reading."""

from pathlib import Path

import duckdb

from models_py.errors import StudyError
from models_py.warehouse.paths import StudyPaths


def open_warehouse(study: str | Path) -> duckdb.DuckDBPyConnection:
    """A read-only connection to the public tables of a study's folder, or of a warehouse file."""
    path = Path(study).expanduser()
    file = StudyPaths(path).warehouse if path.is_dir() else path
    if not file.is_file():
        raise StudyError(f"{file} does not exist. Name a study that `dbt build` has published.")
    # `duckdb.connect(file)` would give the earlier build's tables while any connection to it lives.
    connection = duckdb.connect()
    try:
        connection.execute(f"attach {literal(str(file))} as warehouse (type duckdb, read_only)")
        connection.execute("use warehouse; select format_version from runs").fetchall()
    except duckdb.Error as error:
        connection.close()
        raise StudyError(f"{file} cannot be read as a Conflict Ledger warehouse: {error}") from None
    return connection


def literal(text: str) -> str:
    """Text as SQL, for the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"
