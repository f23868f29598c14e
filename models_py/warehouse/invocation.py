"""The settings and versions of the dbt command that is running."""

import json
import platform
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa
from dbt.flags import get_flags
from duckdb import DuckDBPyRelation

from models_py.inputs.settings import Settings
from models_py.inputs.study import load_settings
from models_py.losses.settings import MODELS
from models_py.publishing.decision import Command
from models_py.publishing.reader import FORMAT_VERSION

PACKAGES = (
    *("conflict-ledger", "dbt-core", "dbt-duckdb", "duckdb", "great-expectations"),
    *("jax", "jaxlib", "numpy", "numpyro", "scipy"),
)
SELECTION = ("SELECT", "EXCLUDE", "SELECTOR", "RESOURCE_TYPES", "EXCLUDE_RESOURCE_TYPES")
# By the names of JSON Schema.
TYPES = {
    "boolean": pa.bool_(),
    "integer": pa.int64(),
    "number": pa.float64(),
    "string": pa.string(),
    "date": pa.date32(),
    "array": pa.list_(pa.string()),
}


def current_settings(study: Path) -> Settings:
    """The study's settings under `--vars`. dbt itself would ignore a misspelt var."""
    overrides = {name: value for name, value in get_flags().VARS.items() if name != "study"}
    return load_settings(study, overrides)


def project_folder() -> Path:
    return Path(get_flags().PROJECT_DIR or ".")


def current_command() -> Command:
    flags = vars(get_flags())
    has_selection, has_sample = (any(map(flags.get, n)) for n in (SELECTION, ("EMPTY", "SAMPLE")))
    return Command(flags["WHICH"], flags.get("SELECTOR"), has_selection, has_sample)


def describe_study(study: Path, settings: Settings) -> pa.Table:
    """One row, with a column for each setting that is not a section, and for each capability."""
    versions = {"python": platform.python_version()} | {name: version(name) for name in PACKAGES}
    row = {
        "study": study.resolve().name,
        "settings": settings.model_dump_json(),
        "versions": json.dumps(versions),
        "format_version": FORMAT_VERSION,
    }
    table = pa.Table.from_pylist([row | MODELS[settings.model].capabilities._asdict()])
    values = settings.model_dump()
    for name, field in Settings.model_json_schema()["properties"].items():
        kinds = [kind for kind in field.get("anyOf", [field]) if kind.get("type") != "null"]
        kind = kinds[0].get("format", kinds[0].get("type"))
        if len(kinds) == 1 and kind in TYPES and "$ref" not in kinds[0].get("items", {}):
            table = table.append_column(name, pa.array([values[name]], TYPES[kind]))
    return table


def settings_of(study: DuckDBPyRelation) -> Settings:
    """From a model that has the column `settings` of `raw_study`."""
    return Settings.model_validate_json(study.select("settings").fetchall()[0][0])
