"""The settings and versions of the dbt command that is running."""

import json
import platform
from importlib.metadata import version
from pathlib import Path

import pyarrow as pa
from dbt.flags import get_flags

from models_py.inputs.settings import Settings
from models_py.inputs.study import load_settings

PACKAGES = (
    *("conflict-ledger", "dbt-core", "dbt-duckdb", "duckdb", "great-expectations"),
    *("jax", "jaxlib", "numpy", "numpyro", "scipy"),
)


def current_settings(study: Path) -> Settings:
    """The study's settings under `--vars`. dbt itself would ignore a misspelt var."""
    overrides = {name: value for name, value in get_flags().VARS.items() if name != "study"}
    return load_settings(study, overrides)


def project_folder() -> Path:
    return Path(get_flags().PROJECT_DIR or ".")


def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in PACKAGES}


def describe_study(study: Path) -> pa.Table:
    return pa.table(
        {
            "study": [study.resolve().name],
            "settings": [current_settings(study).model_dump_json()],
            "versions": [json.dumps(versions())],
        }
    )
