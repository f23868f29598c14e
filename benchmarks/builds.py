"""Runs the real dbt command on a study, and reads its warehouse. The tests use this too."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb
import pandas as pd

from models_py.simulation.conflict import START, Shape, simulate_conflict
from models_py.warehouse.paths import StudyPaths

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "studies" / "example"
PAPERS = ROOT / "studies" / "papers"


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # peak resident memory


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


def timed_build(folder: Path, *arguments: str, **overrides: Any) -> Cost:
    began = time.perf_counter()
    build = start_dbt(folder, "build", *arguments, **overrides)
    output = "".join(build.stdout or [])
    _, status, usage = os.wait4(build.pid, 0)
    if status:
        raise RuntimeError(output)
    return Cost(time.perf_counter() - began, gigabytes(usage.ru_maxrss))


def gigabytes(max_rss: int) -> float:
    return max_rss * (1 if sys.platform == "darwin" else 1024) / 1e9


def warehouse_of(folder: Path) -> Path:
    return StudyPaths(folder).warehouse


def query(folder: Path, sql: str) -> pd.DataFrame:
    with duckdb.connect(warehouse_of(folder), read_only=True) as warehouse:
        return warehouse.sql(sql).df()


@contextmanager
def simulated_study(shape: Shape, seed: int) -> Iterator[tuple[Path, pd.DataFrame]]:
    """A temporary study, and its true totals."""
    claims, truth, _ = simulate_conflict(shape, seed)
    end = pd.Timestamp(START) + pd.Timedelta(days=shape.days - 1)
    with TemporaryDirectory() as name:
        claims.to_csv(Path(name) / "claims.csv", index=False)
        (Path(name) / "study.yml").write_text(f"{{start: {START}, end: {end.date()}}}")
        yield Path(name), truth
