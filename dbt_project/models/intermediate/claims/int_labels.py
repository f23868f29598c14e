from typing import Any

from models_py.inputs.declarations import resolve_labels
from models_py.warehouse.invocation import settings_of


def model(dbt: Any, session: Any) -> Any:
    study = dbt.ref("raw_study")
    claim_labels = dbt.ref("int_claim_labels")
    return resolve_labels(settings_of(study), claim_labels).labels
