from typing import Any

from models_py.warehouse.last_build import read_last_build
from models_py.warehouse.paths import StudyPaths


def model(dbt: Any, session: Any) -> Any:
    return read_last_build(StudyPaths.of_session(session))
