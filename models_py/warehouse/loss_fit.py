"""The loss fit as dbt sees it: one model runs or reuses it, and others read its tables."""

from typing import Any, NamedTuple

import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from models_py.jobs.keys import fit_key
from models_py.losses.tables import CODE, empty_tables
from models_py.warehouse.saved_fits import run_saved


class LossInputs(NamedTuple):
    claims: pd.DataFrame
    options: dict[str, Any]  # keywords of `fit_losses`


def loss_inputs(claims: DuckDBPyRelation, options: DuckDBPyRelation) -> LossInputs:
    """From `int_fitted_claims` and `int_loss_options`."""
    [row] = options.to_arrow_table().to_pylist()
    return LossInputs(claims.df(), row | {"parents": dict(row["parents"] or [])})


def run_loss_fit(session: Any, inputs: LossInputs) -> pa.Table:
    def fit() -> dict[str, pa.Table]:
        if inputs.claims.empty:
            return empty_tables()
        from models_py.losses.fit import fit_losses  # a build that does not sample never loads JAX

        return fit_losses(inputs.claims, **inputs.options, stop=session.interrupted).tables

    return run_saved(session, "losses", fit_key([inputs.claims], inputs.options, CODE), fit)
