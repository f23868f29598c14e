from typing import Any

from models_py.warehouse.outputs import last_build


def model(dbt: Any, session: Any) -> Any:
    return last_build(session, dbt.this)
