from typing import Any

from models_py.warehouse.loss_fit import loss_inputs
from models_py.warehouse.validation import run_validation


def model(dbt: Any, session: Any) -> Any:
    dbt.ref("fit_losses")  # a study that cannot be fitted stops before the many fits
    claims = dbt.ref("int_fitted_claims")
    options = dbt.ref("int_loss_options")
    settings = dbt.ref("stg_settings")
    return run_validation(session, loss_inputs(claims, options), settings)
