import pytest

from models_py.commands.study_folder import bundled_studies
from models_py.errors import StudyError
from models_py.inputs.study import load_settings
from models_py.project import DBT_FILES, PROJECT, STAMP, check_project_copy, source_files
from tests.support.commands import conflict_ledger


def test_the_template_is_marked_as_made_up(tmp_path):
    assert "made up" in conflict_ledger("init", tmp_path / "new" / "study")
    assert load_settings(tmp_path / "new" / "study", {}).simulated


@pytest.mark.parametrize("name", bundled_studies())
def test_a_bundled_study_is_copied_without_its_results(tmp_path, name):
    conflict_ledger("init", tmp_path, "--from", name)
    assert load_settings(tmp_path, {}) == load_settings(PROJECT / "studies" / name, {})
    assert not (tmp_path / "output").exists()


def test_made_up_rows_never_join_a_users_data(tmp_path):
    (tmp_path / "Wars.xlsx").write_text("mine")
    (tmp_path / ".gitignore").write_text("mine")
    conflict_ledger("init", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"Wars.xlsx", ".gitignore", *DBT_FILES}
    assert (tmp_path / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize(
    ("present", "options"), [("profiles.yml", []), ("claims.csv", ["--from", "papers"])]
)
def test_init_changes_nothing_when_a_file_is_in_the_way(tmp_path, present, options):
    (tmp_path / present).write_text("mine")
    assert present in conflict_ledger("init", tmp_path, *options, fails=True)
    assert list(source_files(tmp_path).values()) == [b"mine"]


def test_bad_arguments_name_their_cause(tmp_path):
    (tmp_path / "file").touch()
    assert "is a file" in conflict_ledger("init", tmp_path / "file", fails=True)
    assert "example" in conflict_ledger("init", tmp_path / "a", "--from", "exmaple", fails=True)
    assert "not made by" in conflict_ledger("upgrade", tmp_path, fails=True)
    assert "does not exist" in conflict_ledger("export", tmp_path, fails=True)
    assert "cannot be read" in conflict_ledger("export", tmp_path / "file", fails=True)
    assert "already exists" in conflict_ledger("sources", tmp_path / "file", fails=True)


def test_another_versions_copy_is_refused_until_it_is_upgraded(tmp_path):
    conflict_ledger("init", tmp_path)
    (tmp_path / STAMP).write_text("an older digest")
    (tmp_path / "claims.csv").write_text("mine")
    (tmp_path / "dbt_project" / "models" / "mine.sql").write_text("select 1")
    with pytest.raises(StudyError, match="conflict-ledger upgrade"):
        check_project_copy(tmp_path)
    conflict_ledger("upgrade", tmp_path)
    check_project_copy(tmp_path)
    assert (tmp_path / "claims.csv").read_text() == "mine"
    assert [path.parts[-5] for path in tmp_path.rglob("mine.sql")] == ["output"]


def test_a_study_gets_every_file_that_dbt_reads_from_the_projects_folder(tmp_path):
    conflict_ledger("init", tmp_path)
    needed = {path.name for path in PROJECT.glob("[!.]*.yml")}
    assert needed <= {path.name for path in tmp_path.iterdir()}
