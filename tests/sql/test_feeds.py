"""The published feeds, read unchanged and checked against their publishers' own totals."""

import json
import re

import pandas as pd
import pytest

from models_py.inputs.layouts import LAYOUTS

FEEDS = [name for name, layout in LAYOUTS.items() if layout.published]


@pytest.fixture(scope="module")
def feeds(published_data, study):
    truce = {"where": {"layout": "lebanon", "period": "cumulative"}, "other_days": "unknown"}
    return study(files=[{"layout": name} for name in FEEDS], start="2022-02-24", rules=[truce])


def claims_of(feeds, layout):
    return feeds.ref("claims").filter(f"file = '{LAYOUTS[layout].published.name}'").df()


def published(layout):
    path = LAYOUTS[layout].published.fetch()
    is_json = path.suffix == ".json"
    return pd.DataFrame(json.loads(path.read_bytes())) if is_json else pd.read_csv(path)


def test_every_row_is_used_or_set_aside_with_a_reason(feeds):
    assert feeds.errors() == feeds.rows("every_input_row_is_accounted_for") == []
    files = feeds.ref("input_files").df().set_index("layout")
    assert files["rows_read"].equals(files["rows_used"] + files["rows_set_aside"])
    for layout in set(FEEDS) - {"brecke"}:
        assert files["rows_read"][layout] == len(published(layout))


@pytest.mark.parametrize("layout", [name for name in FEEDS if LAYOUTS[name].wide])
def test_each_column_of_a_wide_feed_keeps_its_sum(feeds, layout):
    table = published(layout)[list(LAYOUTS[layout].wide)]
    sums = table.replace(",", "", regex=True).astype(float).sum()
    claims = claims_of(feeds, layout)
    columns = claims["claim_id"].str.extract(r"^\d+-\d+-(.+)-\w+$")[0]
    assert claims.groupby(columns)["count"].sum().to_dict() == sums.to_dict()


def test_the_general_staffs_transcriptions_agree(feeds):
    first = pd.concat(claims_of(feeds, f"general_staff_{x}") for x in ("personnel", "equipment"))
    both = first.merge(claims_of(feeds, "general_staff_lod"), on=["date", "category"])
    agree = both["count_x"] == both["count_y"]
    assert both["category"].nunique() == len(LAYOUTS["general_staff_lod"].wide)
    assert agree.mean() > 0.99
    assert (both["is_used_x"] != both["is_used_y"]).equals(agree)


def test_oryx_adds_up_to_its_own_headings(feeds):
    table, claims = published("oryx"), claims_of(feeds, "oryx")
    headings = table[table["equipment_type"].str.startswith("Losses of Armoured")]
    assert len(headings) == 10
    for heading in headings.itertuples():
        stated = re.findall(r"(?:destroyed|abandoned|captured): (\d+)", heading.equipment_type)
        known = claims[
            claims["is_used"]
            & (claims["side"] == heading.country)
            & (claims["date"] <= heading.date_recorded)
        ]
        latest = known.sort_values("date").groupby("category")["count"].last()
        # The headings differ from the lists by a few vehicles.
        assert latest["Tanks"] + latest["Armored Vehicles"] == pytest.approx(
            sum(map(int, stated)), rel=0.005
        )
    assert claims["is_verified"].all()
    assert claims.query("is_spike")["count"].tolist() == [1949]


def test_only_the_economists_named_dead_are_verified(feeds):
    claims = claims_of(feeds, "economist")
    assert sorted(claims.query("is_verified")["count"]) == [42_152, 60_435, 65_321, 70_935]
    assert claims.iloc[0]["date"] == pd.Timestamp("2024-02-06")
    assert set(claims["side"]) == {"Russia", "Ukraine"}


def test_lebanons_phases_add_up_to_the_publishers_total(feeds):
    totals = claims_of(feeds, "lebanon").query("period == 'cumulative' and category == 'Deaths'")
    phases = totals.groupby("start_date", dropna=False)["count"].last()
    assert len(phases) == 2
    assert phases.sum() == published("lebanon")["killed_cum"].iloc[-1]


def test_known_slips_are_spikes(feeds):
    spikes = set(feeds.rows("claims", "category, count", "is_spike"))
    assert {("Ships", 2473), ("Jets", 1500), ("Deaths", 359)} <= spikes
