from typing import Any

from models_py.warehouse.fits import run_tail_fit


def model(dbt: Any, session: Any) -> Any:
    wars = dbt.ref("int_tail_wars")
    samples = dbt.ref("int_tail_samples")
    settings = dbt.ref("stg_settings")
    return run_tail_fit(session, dbt.this, wars, samples, settings)
