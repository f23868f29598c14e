from typing import Any

from models_py.inputs.tables import read_files


def model(dbt: Any, session: Any) -> Any:
    files = dbt.ref("raw_files")
    return read_files(files.to_arrow_table())
