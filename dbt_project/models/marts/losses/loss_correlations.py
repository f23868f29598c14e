from typing import Any

from models_py.warehouse.loss_fit import loss_table


def model(dbt: Any, session: Any) -> Any:
    fit = dbt.ref("fit_losses")
    return loss_table(session, fit, "correlations")
