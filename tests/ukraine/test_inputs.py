"""The claims that `studies/ukraine` gives the model. `docs/ukraine-choices.md` has the reasons."""

import pytest

from models_py.sections import load_yaml
from tests.support.projects import ROOT
from tests.support.sql_models import SqlModels

UKRAINE = ROOT / "studies" / "ukraine"
STAFF = "Ukraine General Staff"
AS_DEATHS = {"Military Casualties": {"aliases": []}, "Military Deaths": {"aliases": "Personnel"}}


@pytest.fixture(scope="module")
def models(published_data, manifest):
    return SqlModels(manifest, UKRAINE)


@pytest.fixture(scope="module")
def claims(models):
    return models.ref("int_claims").df()


@pytest.fixture(scope="module")
def used(claims):
    return claims[claims["is_used"]]


def test_every_setting_applies_and_no_doubt_is_left(models):
    assert set(models.rows("int_claim_flags", "flag", "not is_set_aside")) == {
        ("date_corrected",),
        ("falling_total",),
    }
    assert models.rows("int_conflict", "strftime(end_date, '%Y-%m'), end_is_assumed") == [
        ("2026-08", True)
    ]


def test_the_manual_defines_every_category(used):
    manual = (ROOT / "docs" / "ukraine-choices.md").read_text("utf-8")
    assert len(used.groupby(["side", "category"])) == 24
    assert [name for name in used["category"].unique() if f"| `{name}` |" not in manual] == []


def test_only_photographs_and_names_are_verified(used):
    verified = used[used["is_verified"]]
    assert set(verified["voice"]) == {"Oryx", "UAlosses", "Mediazona; Meduza"}
    deaths = verified.query("category == 'Military Deaths' and is_total")
    deaths = deaths.groupby("source")["count"].agg(list)
    assert set(deaths.index) == {"UAlosses", "UAlosses by date of death", "Mediazona named list"}
    assert all(counts == sorted(counts) for counts in deaths), "a fall would cancel a floor"
    assert 70_935 in deaths["UAlosses"]
    assert 21_685 in deaths["UAlosses by date of death"]
    assert 135_930 not in set(used["count"])


def test_the_general_staff_speaks_once_and_under_one_category(used):
    people = used.query("side == 'Russia' and category.str.startswith('Military')")
    staff = people[people["source"] == STAFF]
    assert set(staff["category"]) == {"Military Casualties"}
    assert set(people.query("voice == 'UA Source'")["source"]) == {STAFF, "UK running total"}
    assert (
        people.query("source == 'UK running total'")["url"].str.contains("18765846")
    ).sum() == 34
    pairs = people.query("voice != 'UA Source'").merge(staff, on="date")
    ratios = pairs["count_x"] / pairs["count_y"]
    assert not any(((ratios / times - 1).abs() < 0.002).any() for times in (1, 3, 4))


def test_the_other_reading_and_the_second_transcription(published_data, manifest, used):
    files = [*load_yaml(UKRAINE / "study.yml")["files"], {"layout": "general_staff_lod"}]
    other = SqlModels(manifest, UKRAINE, {"categories": AS_DEATHS, "files": files})
    other = other.ref("int_claims").filter("is_used").df()
    categories = set(other.query("source == @STAFF")["category"])
    assert categories ^ set(used.query("source == @STAFF")["category"]) == {
        "Military Deaths",
        "Military Casualties",
    }
    assert set(other["voice"]) == set(used["voice"])
    assert len(used) < len(other) < 1.02 * len(used)
