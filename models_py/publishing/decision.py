"""Decides what a finished dbt command has earned. Only a whole, passing build publishes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from models_py.errors import LedgerError

PASSING = (None, "success", "pass", "warn", "no-op")  # a warning does not fail a build
UNCHANGED = "Any earlier warehouse and report are unchanged."


class Node(TypedDict):
    """A model, seed or test, as the macro `end_command` describes it."""

    name: str
    status: str | None  # None if the command did not run it
    is_public: bool
    description: str
    columns: dict[str, str]  # their descriptions


class Command(NamedTuple):
    name: str
    selector: str | None = None
    has_selection: bool = False  # it was told to run only some nodes
    has_sample: bool = False  # it was told to read only some rows, or none


def decide(
    command: Command, nodes: Sequence[Node]
) -> Literal["failed", "partial", "checked", "whole"]:
    """Raises if a build was asked for everything, passed, and yet left something out."""
    if any(node["status"] not in PASSING for node in nodes):
        return "failed"
    if command.name != "build" or command.has_sample:
        return "partial"
    if command.selector == "check":
        return "checked"
    if not (missing := [node["name"] for node in nodes if node["status"] is None]):
        return "whole"
    if command.has_selection:
        return "partial"
    raise LedgerError(
        f"Nothing was published: {len(missing):,} models and tests, such as {missing[0]}, did not "
        f"run in this command. Run `dbt build`; finished fits are kept. {UNCHANGED}"
    )
