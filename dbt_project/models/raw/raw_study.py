from typing import Any

from models_py.paths import StudyPaths
from models_py.warehouse.invocation import current_settings, describe_study


def model(dbt: Any, session: Any) -> Any:
    study = StudyPaths.of_session(session).study
    return describe_study(study, current_settings(study))
