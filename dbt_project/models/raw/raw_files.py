from typing import Any

from models_py.inputs.tables import list_files
from models_py.paths import StudyPaths
from models_py.warehouse.invocation import settings_of


def model(dbt: Any, session: Any) -> Any:
    study = dbt.ref("raw_study")
    return list_files(StudyPaths.of_session(session).study, settings_of(study))
