from typing import Any

from models_py.warehouse.saved_fits import saved_table


def model(dbt: Any, session: Any) -> Any:
    fit = dbt.ref("fit_validation")
    return saved_table(session, fit, "scores")
