"""Writes another dbt project's `sources.yml` from the descriptions of the public tables."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from models_py.errors import LedgerError
from models_py.project import PROJECT


def write_sources(file: Path) -> None:
    if file.exists():
        raise LedgerError(f"{file} already exists. Delete it, or name another file.")
    tables = [
        _described(model) | {"columns": [_described(column) for column in model["columns"]]}
        for path in PROJECT.glob("dbt_project/models/**/marts/**/*.yml")
        for model in YAML(typ="safe").load(path).get("models", [])
    ]
    source = {
        "name": "conflict_ledger",
        "description": "A Conflict Ledger warehouse, attached read-only as conflict_ledger.",
        "database": "conflict_ledger",
        "schema": "main",
        "tables": sorted(tables, key=lambda table: table["name"]),
    }
    file.parent.mkdir(parents=True, exist_ok=True)
    YAML().dump({"sources": [source]}, file)


def _described(entry: dict[str, Any]) -> dict[str, Any]:
    return {"name": entry["name"], "description": entry["description"]}
