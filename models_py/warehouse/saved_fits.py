"""Keeps finished fits, so that a build samples only when something that matters has changed."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from models_py.warehouse.invocation import versions

FITS_KEPT = 5  # the most recently used


def fit_key(data: pd.DataFrame, settings: Mapping[str, Any], packages: Iterable[str]) -> str:
    """A digest of the data in any row order, the settings, the code and the libraries."""
    digest = hashlib.sha256(json.dumps([settings, versions(), list(data)], default=str).encode())
    digest.update(pd.util.hash_pandas_object(data, index=False).sort_values().to_numpy().tobytes())
    for package in packages:
        for source in sorted(Path(str(files("models_py") / package)).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:24]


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
