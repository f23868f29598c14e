"""Writes studies, runs the real dbt command on them, and reads their warehouses."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from typing import Any

import duckdb
import pandas as pd

from models_py.paths import StudyPaths

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "studies" / "example"


def write_study(folder, claims=None, wars=None, yml=None, population=None):
    folder.mkdir(exist_ok=True)
    files = {"claims.csv": claims, "wars.csv": wars, "study.yml": yml, "population.csv": population}
    for name, text in files.items():
        if text is not None:
            (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def copy_study(name, folder):
    ignore = shutil.ignore_patterns("output")
    return shutil.copytree(ROOT / "studies" / name, folder, ignore=ignore, dirs_exist_ok=True)


def start_dbt(folder: Path, *arguments: str, **overrides: Any) -> subprocess.Popen[str]:
    variables = json.dumps({"study": str(folder)} | overrides, ensure_ascii=False)
    scratch = {"DBT_TARGET_PATH": str(folder / "target"), "DBT_LOG_PATH": str(folder / "logs")}
    return subprocess.Popen(
        [Path(sys.executable).with_name("dbt"), *arguments, "--no-use-colors", "--vars", variables],
        cwd=ROOT,
        env=os.environ | scratch | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def run_dbt(folder, *arguments, fails=False, **overrides):
    process = start_dbt(folder, *arguments, **overrides)
    output, _ = process.communicate()
    assert (process.returncode != 0) == fails, output
    return output


def warehouse_of(folder: Path) -> Path:
    return StudyPaths(folder).warehouse


def query(folder: Path, sql: str) -> pd.DataFrame:
    with duckdb.connect(warehouse_of(folder), read_only=True) as warehouse:
        return warehouse.sql(sql).df()
