"""The tail analysis as dbt sees it: one model runs or reuses it, and others read its tables."""

from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyRelation

from models_py.jobs.keys import fit_key
from models_py.warehouse.saved_fits import run_saved

WAR_COLUMNS = "catalogue, scale, variant, start_year, low, mid, high, recorded"


def run_tail_fit(
    session: Any, wars: DuckDBPyRelation, samples: DuckDBPyRelation, settings: DuckDBPyRelation
) -> pa.Table:
    frames = wars.select(WAR_COLUMNS).df(), samples.df()
    [options] = settings.select("seed, resamples, change_year").to_arrow_table().to_pylist()

    def fit() -> dict[str, pa.Table]:
        from models_py.tail.tables.analysis import analyse_tail  # SciPy is slow to import

        return analyse_tail(*frames, **options, stop=session.interrupted)

    return run_saved(session, "tail", fit_key(frames, options, ["tail"]), fit)
