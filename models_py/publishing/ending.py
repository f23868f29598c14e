"""The end of every dbt command: publish if it has earned that, and say what happened."""

from collections.abc import Sequence

import duckdb

from models_py.errors import LedgerError
from models_py.paths import StudyPaths
from models_py.publishing.decision import UNCHANGED, Command, Node, decide
from models_py.publishing.publish import publish
from models_py.publishing.summary import findings, input_notes


def end_command(
    session: duckdb.DuckDBPyConnection, paths: StudyPaths, command: Command, nodes: Sequence[Node]
) -> list[str]:
    """The lines to show. Raises `LedgerError` if a whole build could not be published."""
    match decide(command, nodes):
        case "failed":
            return [f"Nothing was published: the build did not pass. {UNCHANGED}"]
        case "partial":
            return [f"Nothing was published: only a whole `dbt build` publishes. {UNCHANGED}"]
        case "checked":
            return [
                *input_notes(session),
                "The study passes the check. Nothing was fitted or published. Its claims and "
                f"input_flags are in {paths.work / 'ledger.duckdb'}",
            ]
    try:
        tables = [node for node in nodes if node["is_public"]]
        return [*input_notes(session), *findings(session), *publish(session, paths, tables)]
    except (OSError, duckdb.Error) as error:
        raise LedgerError(f"Publishing failed: {error}\n{UNCHANGED}") from None
