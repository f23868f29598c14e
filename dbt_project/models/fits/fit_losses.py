from typing import Any

from models_py.warehouse.loss_fit import run_loss_fit


def model(dbt: Any, session: Any) -> Any:
    dbt.ref("int_input_errors")  # the quality gate
    claims = dbt.ref("int_claims")
    settings = dbt.ref("stg_settings")
    conflict = dbt.ref("int_conflict")
    return run_loss_fit(session, claims, settings, conflict)
