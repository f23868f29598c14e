"""Validation as dbt sees it. Unless the study asks for it, its tables are empty."""

from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyRelation

from models_py.jobs.keys import fit_key
from models_py.validation.tables import CODE, SCHEMAS
from models_py.warehouse.loss_fit import LossInputs
from models_py.warehouse.paths import StudyPaths
from models_py.warehouse.saved_fits import run_saved


def run_validation(session: Any, inputs: LossInputs, settings: DuckDBPyRelation) -> pa.Table:
    [(parts, sources, scheduler)] = settings.select(
        "validations, sensitivity_sources, scheduler"
    ).fetchall()
    if inputs.claims.empty or not parts:
        empty = {name: schema.empty_table() for name, schema in SCHEMAS.items()}
        return run_saved(session, "no_validation", fit_key([], {}, CODE), empty.copy)
    options = {name: value for name, value in inputs.options.items() if name != "draws"}
    options |= {"parts": parts, "sources": sources}

    def validate() -> dict[str, pa.Table]:
        from models_py.validation.run import validate_losses

        store = StudyPaths.of_session(session).saved_fits / "validation_jobs"
        stop = session.interrupted
        return validate_losses(inputs.claims, store, **options, scheduler=scheduler, stop=stop)

    return run_saved(session, "validation", fit_key([inputs.claims], options, CODE), validate)
