from typing import Any

from models_py.warehouse.fits import LossInputs, run_validation


def model(dbt: Any, session: Any) -> Any:
    dbt.ref("fit_losses")  # a study that cannot be fitted stops before the many fits
    claims = dbt.ref("int_fitted_claims")
    series = dbt.ref("int_fitted_series")
    options = dbt.ref("int_loss_options")
    return run_validation(session, dbt.this, LossInputs.of(claims, series, options))
