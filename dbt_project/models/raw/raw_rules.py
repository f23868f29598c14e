from typing import Any

from models_py.inputs.declarations import rule_table
from models_py.inputs.settings import Settings


def model(dbt: Any, session: Any) -> Any:
    study = dbt.ref("raw_study")
    [(settings,)] = study.select("settings").fetchall()
    return rule_table(Settings.model_validate_json(settings))
