from typing import Any

from models_py.warehouse.fits import LossInputs, run_loss_fit


def model(dbt: Any, session: Any) -> Any:
    claims = dbt.ref("int_fitted_claims")
    series = dbt.ref("int_fitted_series")
    options = dbt.ref("int_loss_options")
    return run_loss_fit(session, dbt.this, LossInputs.of(claims, series, options))
