from typing import Any

from models_py.tail.waiting import with_mean_gap_intervals


def model(dbt: Any, session: Any) -> Any:
    waits = dbt.ref("int_waiting_times")
    return with_mean_gap_intervals(waits.to_arrow_table())
