from types import SimpleNamespace

import jax
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models_py.losses.anchored.floors import find_floors
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.observations import MOST_READ, pack_streams
from models_py.losses.anchored.rates import loss_table, total_at
from models_py.losses.anchored.spline import Integrals, LinearSpline
from models_py.losses.design import Design
from models_py.losses.fit import bind_model
from models_py.losses.series import list_series

PARENTS = {"Deaths": "Casualties", "Injuries": "Casualties"}


def series(counts, **columns):
    dates = pd.date_range("2020-01-01", periods=len(counts))
    labels = {"source_group": "A", "side": "X", "category": "Deaths"}
    return pd.DataFrame({"date": dates, "count": counts} | labels | columns)


def hierarchy(claimed, parents):
    labels = pd.DataFrame({"side": "X", "category": claimed})
    table = list_series(labels, parents)
    tree = Hierarchy.of(list(labels.merge(table)["series_id"]), table)
    return tree, tree.series.merge(table)["category"]


@pytest.mark.parametrize(
    ("claimed", "parents", "sums"),
    [
        (["Casualties"], PARENTS, {"Casualties": 1}),
        (["Deaths"], PARENTS, {"Deaths": 1}),
        (["Deaths", "Injuries"], PARENTS, {"Deaths": 1, "Injuries": 1, "Casualties": 2}),
        (["Casualties", "Deaths"], PARENTS, {"Casualties": 2, "Deaths": 1, "Injuries": 1}),
        (["All", "Deaths"], {"Deaths": "All"}, {"All": 2, "Deaths": 1, "All (other)": 1}),
        (
            ["All", "Deaths"],
            PARENTS | {"Casualties": "All", "Captured": "All"},
            {"All": 3, "Deaths": 1, "Captured": 1, "Casualties": 2, "Injuries": 1},
        ),
    ],
)
def test_which_series_are_estimated_and_how_many_leaves_each_sums(claimed, parents, sums):
    tree, categories = hierarchy(claimed, parents)
    assert dict(zip(categories, tree.sums.sum(axis=1), strict=True)) == sums


@pytest.mark.parametrize(
    ("last_days", "parents", "others"),
    [
        ({"Casualties": 9, "Deaths": 6, "Injuries": 2}, PARENTS, {"Injuries": 6}),
        ({"Deaths": 6, "Injuries": 2}, PARENTS, {"Casualties": 2}),
        ({"All": 8, "A": 3}, {"A": "All"}, {"All (other)": 3}),
        ({"All": 8, "A": 3}, dict.fromkeys("ABC", "All"), {"B": -1, "C": -1}),
        ({"A": 7, "B": 8, "C": 5}, {"A": "AB", "B": "AB", "AB": "T", "C": "T"}, {"AB": 7, "T": 5}),
    ],
)
def test_claims_reach_a_series_through_its_sums(last_days, parents, others):
    tree, categories = hierarchy(list(last_days), parents)
    last_identified = tree.last_identified(np.array(list(last_days.values())))
    assert dict(zip(categories, last_identified, strict=True)) == last_days | others


def test_one_source_with_two_stated_shares_is_not_its_own_rival():
    claims = pd.concat(
        series([5, 9], category=category, least_seen=least, most_seen=1, bound="min")
        for category, least in [("Deaths", 0.8), ("Injuries", 0.4)]
    )
    model = bind_model(claims.assign(is_verified=True).reset_index(), list_series(claims, PARENTS))
    assert not model.biases["is_learned"].any()
    assert not model.target.data.streams.has_rival.any()
    assert not model.target.data.claims.bound.any()  # the share allows for a minimum


@pytest.mark.parametrize(
    ("counts", "columns", "floors"),
    [
        ([50], {}, [50]),
        ([287, 1950, 296], {}, [287, 296]),
        ([100, 95, 120], {}, [100, 95, 120]),
        ([100, 89, 120], {}, [89, 120]),
        ([100, 10, 120], {"is_spike": [False, True, False]}, [100, 120]),
        ([100, 80], {"source": ["A", "B"]}, [100, 80]),
        ([50, 500, 60], {"bound": ["min", "max", "point"]}, [50, 60]),
        ([50, 500], {"is_verified": [True, False]}, [50]),
        ([3, 0, 4], {"period": "daily"}, [3, 3, 7]),
        ([400, 12], {"start_date": [None, "2020-01-02"]}, [400, 412]),
        ([4047, 123, 150], {"start_date": [None, *["2020-01-02"] * 2]}, [4047, 4170, 4197]),
        ([4001, 1000], {"bound": ["point", "min"]}, [4001, 1000]),
        ([4001, 1000], {"bound": "min"}, [1000]),
        ([1200, 12_000], {"date": "2020-01-01"}, [1200]),
    ],
)
def test_which_verified_counts_are_floors(counts, columns, floors):
    design = Design.from_claims(series(counts, **{"is_verified": True} | columns))
    assert find_floors(design.claims)["value"].tolist() == floors


def test_a_count_of_new_losses_is_also_a_floor_on_its_days():
    events = series([4, 4, 6, 30], is_verified=True, period=[*["event"] * 3, "backdated"])
    events["date"] = ["2020-01-02", "2020-01-02", "2020-01-04", "2020-01-05"]
    events["start_date"] = [None, None, "2020-01-02", None]
    floors = find_floors(Design.from_claims(events, start="2020-01-01").claims).fillna(
        {"period_count": 0}
    )
    assert floors["value"].tolist() == [8, 14, 44]
    assert floors["period_count"].tolist() == [8, 6, 0]


def test_a_month_and_its_year_are_both_floors_on_their_days():
    counts = series([500, 600], is_verified=True, start_date="2020-01-01")
    design = Design.from_claims(
        counts.assign(date=["2020-01-31", "2020-12-31"]), start="2019-06-01"
    )
    assert find_floors(design.claims)["period_count"].tolist() == [500, 600]


@pytest.mark.parametrize("days", [1, 2, 9, 400])
def test_a_total_is_the_sum_of_the_profile_times_the_rate(days):
    spline, random = LinearSpline.over(days), np.random.default_rng(days)
    shape, rates = random.gamma(0.5, size=(2, days)), random.uniform(size=(2, len(spline.knots)))
    integrals = Integrals(spline, shape, SimpleNamespace(sums=np.array([[1, 1], [0, 1]])))
    table = loss_table(SimpleNamespace(integrals=integrals.by_segment), rates)
    totals = total_at(table, integrals.before(np.array([[0], [1]]), np.arange(days + 1)))
    daily = shape * [np.interp(np.arange(days) + 0.5, spline.knots, rate) for rate in rates]
    assert np.allclose(totals[:, 1:], np.cumsum([daily.sum(axis=0), daily[1]], axis=1))
    assert not totals[:, 0].any()


@given(st.lists(st.integers(1, MOST_READ), min_size=1, max_size=30))
def test_packing_keeps_every_claim_once_and_each_stream_in_order(sizes):
    stream = np.repeat(range(len(sizes)), sizes)
    rows = pack_streams(stream).T.ravel()
    assert sorted(rows[rows >= 0]) == list(range(len(stream)))
    for number in range(len(sizes)):
        assert (np.diff(np.flatnonzero(np.isin(rows, np.flatnonzero(stream == number)))) == 1).all()


def test_totals_are_thinned_to_the_latest_and_days_are_added_up():
    totals = bind_model(series(np.arange(1, 1001))).read
    assert 50 < len(totals) <= MOST_READ
    assert totals["value"].iloc[-1] == 1000
    days = bind_model(series(np.arange(1000) % 7, period="daily"), start="2015-01-01").read
    assert len(days) <= MOST_READ
    assert days["units"].sum() == (np.arange(1000) % 7).sum()


def test_names_in_one_group_and_followers_are_one_voice():
    claims = series(np.arange(1, 201) ** 2)
    names = [f"Name {day % 5}" for day in range(200)]
    alone, *others = (
        jax.tree.leaves(bind_model(variant).target.data)
        for variant in (
            claims,
            claims.assign(source=names),
            claims.assign(source_group=names, voice="A"),
        )
    )
    for other in others:
        assert all(np.array_equal(*pair) for pair in zip(alone, other, strict=True))


def test_the_latest_claim_after_the_end_is_read():
    read = bind_model(series(np.arange(1, 201)), end="2020-02-13").read
    assert (read["value"].iloc[-1], read["day"].iloc[-1]) == (200, 43)


def test_a_unit_is_taken_only_from_many_counts():
    assert bind_model(series([1000, 2000])).unit == 1
    small, large = (bind_model(series(np.arange(100) * unit)) for unit in (1, 100))
    assert np.array_equal(small.target.data.claims.log_count, large.target.data.claims.log_count)


def test_a_bias_is_learned_only_where_sources_meet():
    apart = [series([5]), series([5], source_group="B", category="Tanks")]
    assert not bind_model(pd.concat(apart)).biases["is_learned"].any()
    assert bind_model(pd.concat([*apart, series([5], category="Tanks")])).biases["is_learned"].all()
