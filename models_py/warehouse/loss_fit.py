"""The loss fit as dbt sees it: one model runs or reuses it, and others read its tables."""

from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyRelation

from models_py.losses.tables import empty_tables
from models_py.warehouse.saved_fits import fit_key, run_saved

CODE = ("losses", "sampling")
CLAIM_COLUMNS = "date, start_date, period, source_group, side, category, count, bound"
SETTINGS = "model, seed, draws, max_iterations"


def run_loss_fit(
    session: Any,
    claims: DuckDBPyRelation,
    settings: DuckDBPyRelation,
    conflict: DuckDBPyRelation,
) -> pa.Table:
    used = claims.filter("is_used").select(CLAIM_COLUMNS).df()
    options: dict[str, Any] = {}
    for relation in (
        settings.select(SETTINGS),
        conflict.select('start_date as "start", end_date as "end"'),
    ):
        for row in relation.to_arrow_table().to_pylist():
            options |= row

    def fit() -> dict[str, pa.Table]:
        if used.empty:
            return empty_tables()
        from models_py.losses.fit import fit_losses  # a build that does not sample never loads JAX

        return fit_losses(used, **options, stop=session.interrupted).tables

    return run_saved(session, "losses", fit_key([used], options, CODE), fit)
