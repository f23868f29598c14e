from typing import Any

from models_py.inputs.settings import Settings
from models_py.inputs.tables import list_files
from models_py.warehouse.paths import StudyPaths


def model(dbt: Any, session: Any) -> Any:
    study = dbt.ref("raw_study")
    [(settings,)] = study.select("settings").fetchall()
    return list_files(StudyPaths.of_session(session).study, Settings.model_validate_json(settings))
