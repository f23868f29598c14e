"""Makes a folder into a study that carries its own copy of the dbt project."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import mkdtemp

from models_py.errors import StudyError
from models_py.project import DBT_FILES, PROJECT, STAMP, project_copy, source_files

TEMPLATE = Path(__file__).with_name("template")
DATA_SUFFIXES = {".csv", ".json", ".tsv", ".xlsx", ".yaml", ".yml"}
GITIGNORE = b".user.yml\nlogs/\noutput/\ntarget/\n"


def bundled_studies() -> list[str]:
    return sorted(path.parent.name for path in PROJECT.glob("studies/*/study.yml"))


def create_study(folder: Path, bundled: str | None = None) -> bool:
    """Return whether it got the template. Made-up rows never go beside a user's own data."""
    if folder.exists() and not folder.is_dir():
        raise StudyError(f"{folder} is a file. Name a folder.")
    if (folder / STAMP).exists():
        raise StudyError(f"{folder} is already a study. `conflict-ledger upgrade` updates it.")
    own_data = sorted(p.name for p in folder.glob("*") if p.suffix.lower() in DATA_SUFFIXES)
    if bundled and own_data:
        raise StudyError(
            f"{folder} already holds {', '.join(own_data)}, which would be mixed with the "
            f"{bundled} study. Name a new folder. Nothing was changed."
        )
    files = project_copy()
    if not own_data:
        files |= source_files(PROJECT / "studies" / bundled if bundled else TEMPLATE)
    names = {name.parts[0] for name in files}
    if taken := sorted(name for name in names if _is_taken(folder / name)):
        raise StudyError(f"{folder} already holds {', '.join(taken)}. Nothing was changed.")
    if not _is_taken(folder / ".gitignore"):
        files[Path(".gitignore")] = GITIGNORE
    _write(folder, files)
    return not (bundled or own_data)


def upgrade_study(folder: Path) -> Path:
    """Replace the dbt files, and return the folder that keeps the earlier ones."""
    if not (folder / STAMP).is_file():
        raise StudyError(f"{folder} was not made by `conflict-ledger init`. Nothing was changed.")
    (folder / "output").mkdir(exist_ok=True)
    kept = Path(mkdtemp(prefix="earlier-dbt-files-", dir=folder / "output"))
    for name in DBT_FILES:
        if _is_taken(folder / name):
            (folder / name).rename(kept / name)
    _write(folder, project_copy())
    return kept


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _write(folder: Path, files: Mapping[Path, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)
