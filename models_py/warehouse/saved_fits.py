"""Keeps finished fits, so that a build samples only when something that matters has changed."""

import glob
import os
import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from models_py.warehouse.paths import StudyPaths

FITS_KEPT = 5  # the most recently used of each kind


def fit_once(store: Path, key: str, fit: Callable[[], Mapping[str, pa.Table]]) -> bool:
    """Save the tables of `fit()` under `key`, unless they are there. Return whether they were."""
    folder, draft = store / key, store / "unfinished"
    shutil.rmtree(draft, ignore_errors=True)
    reused = folder.is_dir()
    if not reused:
        tables = fit()
        draft.mkdir(parents=True)
        for name, table in tables.items():
            pq.write_table(table, draft / f"{name}.parquet")
        draft.rename(folder)
    os.utime(folder, ns=(time.time_ns(),) * 2)
    others = [path for path in store.iterdir() if path.is_dir() and path != folder]
    for old in sorted(others, key=lambda path: -path.stat().st_mtime_ns)[FITS_KEPT - 1 :]:
        shutil.rmtree(old.rename(draft))  # so that a key never names half a fit
    return reused


def run_saved(
    session: DuckDBPyConnection, kind: str, key: str, fit: Callable[[], Mapping[str, pa.Table]]
) -> pa.Table:
    """Run or reuse a fit, and return the one row by which other models find its tables."""
    reused = fit_once(StudyPaths.of_session(session).saved_fits / kind, key, fit)
    return pa.table({"kind": [kind], "fit_key": [key], "is_reused": [reused]})


def saved_table(session: DuckDBPyConnection, fit: DuckDBPyRelation, name: str) -> DuckDBPyRelation:
    [(kind, key)] = fit.select("kind, fit_key").fetchall()
    path = StudyPaths.of_session(session).saved_fits / kind / key / f"{name}.parquet"
    return session.read_parquet(glob.escape(str(path)), hive_partitioning=False)
