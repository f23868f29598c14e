from typing import Any

from models_py.inputs.declarations import rule_table
from models_py.warehouse.invocation import settings_of


def model(dbt: Any, session: Any) -> Any:
    study = dbt.ref("raw_study")
    return rule_table(settings_of(study))
