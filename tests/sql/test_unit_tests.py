"""dbt's own unit tests, which run only if `CONFLICT_LEDGER_UNIT_TESTS` is 1."""

import json

from models_py.sections import load_yaml
from tests.support.projects import ROOT, run_dbt, write_study

VARIABLE = "CONFLICT_LEDGER_UNIT_TESTS"
CLAIMS = "date,source,side,category,count\n2020-01-01,A,X,Deaths,1"
UNIT_TESTS = [
    test
    for path in (ROOT / "dbt_project" / "models").rglob("*.yml")
    for test in load_yaml(path).get("unit_tests", [])
]


def test_every_unit_test_runs_and_passes(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, "1")
    # A fixture takes its column types from the model that it stands for, so that is built too.
    models = sorted({f"+{test['model']}" for test in UNIT_TESTS})
    run_dbt(write_study(tmp_path, CLAIMS), "build", "-s", *models, "--exclude", "test_type:data")
    results = json.loads((tmp_path / "target" / "run_results.json").read_text("utf-8"))["results"]
    statuses = {
        result["unique_id"].split(".")[-1]: result["status"]
        for result in results
        if result["unique_id"].startswith("unit_test.")
    }
    assert statuses == {test["name"]: "pass" for test in UNIT_TESTS} != {}


def test_a_study_has_no_unit_tests_to_run(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    output = run_dbt(write_study(tmp_path, CLAIMS), "parse")
    assert "WARNING" not in output
    assert json.loads((tmp_path / "target" / "manifest.json").read_bytes())["unit_tests"] == {}
