"""The functions to use from a notebook or a script. `docs/python.md` describes them."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from models_py.errors import LedgerError
from models_py.inputs.study import load_settings
from models_py.paths import StudyPaths
from models_py.project import PROJECT
from models_py.publishing.export.tables import export_tables
from models_py.publishing.reader import open_warehouse

__all__ = ["LedgerError", "build", "export_tables", "open_warehouse"]


def build(study: str | Path, **settings: Any) -> Path:
    """Run `dbt build` on a study's folder, showing its progress. Return the report's path.

    Keywords override `study.yml`. dbt runs in a process of its own, so this one's JAX settings
    and open connections do not matter.
    """
    paths = StudyPaths(Path(study).expanduser().resolve())
    load_settings(paths.study, settings)
    command = [
        *(sys.executable, "-c", "from dbt.cli.main import cli; cli()", "build", "--no-use-colors"),
        *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT)),
        *("--target-path", str(paths.work / "target"), "--log-path", str(paths.work / "logs")),
        *("--vars", json.dumps(settings | {"study": paths.study}, default=str, ensure_ascii=False)),
    ]
    before = _identity(paths.report)
    with subprocess.Popen(
        command,
        env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as dbt:
        try:
            for line in dbt.stdout or []:
                print(line, end="")  # a notebook does not show another process's output
        except KeyboardInterrupt:
            dbt.kill()
            raise
    if dbt.returncode or _identity(paths.report) == before:
        raise LedgerError(f"The build of {paths.study} failed. The lines above say why.")
    return paths.report


def _identity(file: Path) -> tuple[int, int] | None:
    """dbt's environment variables can make a build partial, and then it passes unpublished."""
    return (file.stat().st_ino, file.stat().st_mtime_ns) if file.exists() else None
