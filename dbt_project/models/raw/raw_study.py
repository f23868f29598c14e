from typing import Any

from models_py.warehouse.invocation import describe_study
from models_py.warehouse.paths import StudyPaths


def model(dbt: Any, session: Any) -> Any:
    return describe_study(StudyPaths.of_session(session).study)
