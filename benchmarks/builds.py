"""Times the real dbt command on a study."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pandas as pd

from models_py.simulation.conflict import START, Shape, simulate_conflict
from tests.support.projects import ROOT, start_dbt

PAPERS = ROOT / "studies" / "papers"


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # peak resident memory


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


@contextmanager
def simulated_study(shape: Shape, seed: int) -> Iterator[tuple[Path, pd.DataFrame]]:
    """A temporary study, and its true totals."""
    claims, truth, _ = simulate_conflict(shape, seed)
    end = pd.Timestamp(START) + pd.Timedelta(days=shape.days - 1)
    with TemporaryDirectory() as name:
        claims.to_csv(Path(name) / "claims.csv", index=False)
        (Path(name) / "study.yml").write_text(f"{{start: {START}, end: {end.date()}}}")
        yield Path(name), truth
