from typing import Any

from models_py.warehouse.loss_fit import loss_inputs, run_loss_fit


def model(dbt: Any, session: Any) -> Any:
    claims = dbt.ref("int_fitted_claims")
    options = dbt.ref("int_loss_options")
    return run_loss_fit(session, loss_inputs(claims, options))
