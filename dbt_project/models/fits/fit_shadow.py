from typing import Any

from models_py.tail.tables import shadow_table


def model(dbt: Any, session: Any) -> Any:
    dbt.ref("int_input_errors")  # the quality gate
    samples = dbt.ref("int_shadow_samples")
    return shadow_table(samples.to_arrow_table())
