"""Where the dbt project is, in a checkout or an installed package, and whether a copy matches."""

import hashlib
from pathlib import Path

from models_py.errors import StudyError

_PARENT = Path(__file__).parents[1]
PROJECT = _PARENT if (_PARENT / "dbt_project").is_dir() else _PARENT / "conflict_ledger_project"
DBT_FILES = ("dbt_project", "dbt_project.yml", "profiles.yml", "selectors.yml")
STAMP = Path("dbt_project", "copied-from.txt")  # only a copy has it
_MADE_BY_RUNNING = {"__pycache__", "logs", "output", "target"}


def source_files(folder: Path) -> dict[Path, bytes]:
    """The files under a folder, by relative path, without what running leaves there."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name: (folder / name).read_bytes()
        for name in names
        if name.parts[0] not in _MADE_BY_RUNNING and "__pycache__" not in name.parts
    }


def project_copy() -> dict[Path, bytes]:
    """The files that let plain `dbt build` run in a study's own folder."""
    folder, *single = DBT_FILES
    files = {folder / name: data for name, data in source_files(PROJECT / folder).items()}
    files |= {Path(name): (PROJECT / name).read_bytes() for name in single}
    profiles = Path("profiles.yml")
    files[profiles] = files[profiles].replace(b"'studies/example'", b"'.'")
    digest = hashlib.sha256()
    for name in sorted(files, key=Path.as_posix):
        digest.update(name.as_posix().encode() + files[name].replace(b"\r\n", b"\n"))
    return files | {STAMP: f"{digest.hexdigest()}\n".encode()}


def check_project_copy(folder: Path) -> None:
    """One version's SQL must not run with another's Python."""
    stamp = folder / STAMP
    if stamp.is_file() and stamp.read_bytes().strip() != project_copy()[STAMP].strip():
        raise StudyError(
            f"The dbt files in {folder} are from another version of Conflict Ledger than the one "
            "that is installed. Run `conflict-ledger upgrade` in that folder, and build again."
        )
