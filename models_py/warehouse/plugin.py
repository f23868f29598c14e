"""The dbt-duckdb plugin: checks the study before dbt connects, and gives the hook its function."""

import json
from threading import Event
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note
from dbt_common.exceptions import DbtRuntimeError

from models_py.errors import LedgerError, StudyError
from models_py.paths import StudyPaths
from models_py.project import check_project_copy
from models_py.publishing.ending import end_command
from models_py.warehouse.failures import shorten_failures
from models_py.warehouse.invocation import current_command, current_settings, project_folder


class Session:
    """A cursor that remembers dbt's interrupt on Ctrl-C, so that a running fit can stop too."""

    def __init__(self, cursor: duckdb.DuckDBPyConnection) -> None:
        self._cursor = cursor
        self.interrupted = Event()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)

    def interrupt(self) -> None:
        self.interrupted.set()
        self._cursor.interrupt()


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        shorten_failures()
        self.paths = StudyPaths.of_database(creds.path)
        try:
            check_project_copy(project_folder())
            current_settings(self.paths.study)
            self.paths.work.mkdir(parents=True, exist_ok=True)
        except (StudyError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None
        try:
            duckdb.connect(creds.path).close()
        except duckdb.Error as error:
            raise DbtRuntimeError(
                f"The working database cannot be opened: {error}\nIf another build or program has "
                f"it open, let that finish. Otherwise delete {self.paths.work} and build again."
            ) from None

    def modify_cursor(self, cursor: duckdb.DuckDBPyConnection) -> Session:
        return Session(cursor)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        def end(nodes: str) -> str:
            try:
                with conn.cursor() as cursor:
                    lines = end_command(cursor, self.paths, current_command(), json.loads(nodes))
            except LedgerError as error:
                return str(error)
            for line in lines:
                fire_event(Note(msg=line))
            return ""

        conn.create_function("end_command", end, side_effects=True)
