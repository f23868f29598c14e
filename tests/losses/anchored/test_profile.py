"""The steps from claims to a daily profile, without sampling."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models_py.losses.anchored.daily_draws import over_floors
from models_py.losses.anchored.profile.running_totals import douglas_peucker, longest_nondecreasing
from models_py.losses.anchored.screening import Screened
from models_py.losses.design import Design
from models_py.losses.fit import bind_model
from models_py.losses.spans import cover
from models_py.simulation.bursty import simulate_deaths
from models_py.simulation.reporters import honest_claims
from models_py.simulation.wars import rounded

DATES = pd.date_range("2020-01-01", periods=120)
USUAL = 8 + np.arange(120) % 5


def reported(source, counts, period="daily", **columns):
    counts = np.cumsum(counts) if period == "cumulative" else counts
    labels = {"source_group": source, "side": "X", "category": "Deaths", "period": period}
    labels["bound"] = "point"
    return pd.DataFrame({"date": DATES[: len(counts)], "count": counts} | labels | columns)


def plus(day, extra):
    return USUAL + extra * (np.arange(120) == day)


def together(*parts):
    return pd.concat(parts, ignore_index=True)


def profile(claims, **options):
    """As daily shares of the first series."""
    shape = bind_model(claims, **{"start": DATES[0]} | options).series_profile[0]
    return shape / shape.sum()


def misplaced(shares, truth):
    return np.abs(shares - truth / truth.sum()).sum() / 2


def verdicts(*parts):
    screened = Screened.of(Design.from_claims(together(*parts), start=DATES[0]))
    jumps = screened.jumps.join(screened.streams["voice"], on="stream")
    return dict(zip(jumps["voice"], jumps["verdict"], strict=True))


@given(st.lists(st.integers(0, 6), min_size=1, max_size=8))
def test_the_longest_rise_is_as_long_as_any(values):
    rows = longest_nondecreasing(np.array(values))
    assert (np.diff(rows) > 0).all()
    assert (np.diff(np.array(values)[rows]) >= 0).all()
    assert all(list(part) != sorted(part) for part in combinations(values, len(rows) + 1))


@given(st.lists(st.integers(0, 50), min_size=2, max_size=40), st.floats(0, 30))
def test_a_simplified_total_stays_within_its_tolerance(rises, tolerance):
    x, y = np.arange(len(rises)), np.cumsum(rises, dtype=float)
    kept = douglas_peucker(x, y, np.full(len(x), tolerance))
    assert np.abs(np.interp(x, x[kept], y[kept]) - y).max() <= tolerance + 1e-9
    assert douglas_peucker(x, 3.0 * x, np.ones(len(x))).sum() == 2


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=6))
def test_cover_counts_the_spans_on_each_day(spans):
    first, last = np.sort(np.reshape(spans, (-1, 2))).T
    assert cover(first, last, 10).tolist() == [sum((first <= d) & (d <= last)) for d in range(10)]


@given(st.integers(0, 999), st.floats(0.1, 3))
def test_losses_are_moved_to_meet_every_floor_and_no_further(seed, height):
    random = np.random.default_rng(seed)
    daily = random.gamma(1, 5, (30, 4))
    first, day = np.sort(random.integers(30, size=(2, 5)), axis=0)
    counts = height * (day - first + 1) * random.uniform(0, 5, 5)
    floors = pd.DataFrame({"first_day": first, "day": day, "period_count": counts})
    floors["value"] = counts + height * first

    def is_met(losses):
        periods = np.array([losses[a : b + 1].sum(axis=0) for a, b in zip(first, day, strict=True)])
        totals = losses.cumsum(axis=0)[day]
        return ((periods >= counts[:, None]) & (totals >= floors[["value"]].values)).all(axis=0)

    moved = over_floors(daily, floors)
    assert is_met(moved).all()
    assert (moved > 0).all()
    assert np.allclose(moved[:, is_met(daily)], daily[:, is_met(daily)])
    assert (moved.sum(axis=0) > daily.sum(axis=0) - 1e-6).all()


def test_what_a_floor_lacks_is_shared_by_the_days_before_it():
    floors = pd.DataFrame({"first_day": [0], "day": 9, "value": 15.0, "period_count": np.nan})
    assert over_floors(np.ones((20, 1)), floors)[:, 0] == pytest.approx(np.repeat([1.5, 0.5], 10))


@settings(max_examples=10)
@given(st.integers(0, 999))
def test_days_totals_and_events_give_one_profile_and_one_last_total(seed):
    deaths = pd.Series(simulate_deaths(120, seed), DATES)
    for form in ("daily", "totals", "events"):
        model = bind_model(honest_claims(deaths, form, 0, (1,)), start=DATES[0], end=DATES[-1])
        assert misplaced(model.series_profile[0] / 120, deaths) < 0.02
        assert model.read["units"].iloc[-1] == pytest.approx(deaths.sum())


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (reported("B", plus(50, 700)), {"A": "confirmed", "B": "confirmed"}),
        (reported("B", plus(52, 700)), {"A": "confirmed", "B": "confirmed"}),
        (reported("B", plus(50, 90)), {"A": "confirmed", "B": "confirmed"}),
        (reported("B", USUAL), {"A": "denied"}),
        (reported("B", USUAL, "cumulative")[9::10], {"A": "denied"}),
        (reported("B", plus(50, 900), "cumulative")[-1:], {"A": "unconfirmed"}),
        (reported("B", USUAL).drop([49, 50, 51]), {"A": "unconfirmed"}),
        (reported("B", USUAL, category="Tanks"), {"A": "unconfirmed"}),
    ],
)
def test_what_another_source_makes_of_a_jump(other, expected):
    assert verdicts(reported("A", plus(50, 900)), other) == expected


def test_a_last_jump_is_denied_however_far_the_estimate_runs():
    claims = together(reported("A", plus(119, 900), "cumulative"), reported("B", USUAL))
    design = Design.from_claims(
        claims, start=DATES[0], estimate_to=DATES[-1] + pd.Timedelta(days=30)
    )
    assert Screened.of(design).jumps["verdict"].tolist() == ["denied"]


def test_a_jump_in_a_total_stands_once_it_persists():
    assert verdicts(reported("A", plus(119, 900), "cumulative"), reported("B", USUAL)) == {
        "A": "denied"
    }
    assert verdicts(reported("A", plus(118, 900), "cumulative"), reported("B", USUAL)) == {
        "A": "confirmed"
    }


def test_sources_that_miss_a_verified_massacre_do_not_dilute_it():
    register = reported("V", plus(50, 900), "cumulative", is_verified=True)
    others = [reported(source, USUAL, is_verified=False) for source in "AB"]
    assert misplaced(profile(together(register, *others)), plus(50, 900)) < 0.02


def test_a_forecast_does_not_repeat_a_last_day_massacre():
    days = profile(reported("A", plus(119, 3000)), estimate_to=DATES[-1] + pd.Timedelta(days=60))
    assert days[120:].mean() < 2 * days[:119].mean()


def test_catching_up_after_silent_days_is_not_denied():
    late = np.r_[USUAL[:50], np.zeros(10), USUAL[50:61].sum(), USUAL[61:]]
    assert verdicts(reported("A", late), reported("B", USUAL)) == {"A": "confirmed"}


def test_a_list_that_lacks_a_small_event_does_not_deny_it():
    war = plus(10, 5000)
    own = reported("A", war + plus(50, 150) - USUAL)
    assert verdicts(own, reported("B", war, "event"))["A"] == "unconfirmed"
    assert verdicts(own, reported("B", war))["A"] == "denied"


def test_a_denied_day_is_replaced_in_its_sources_total():
    model = bind_model(together(reported("A", plus(50, 900)), reported("B", USUAL)), start=DATES[0])
    assert model.read.groupby("stream")["units"].last().tolist() == pytest.approx([1200] * 2, abs=1)


@pytest.mark.parametrize("factor", [0.1, 10])
def test_a_total_that_is_taken_back_leaves_no_mark(factor):
    totals = reported("A", USUAL, "cumulative").astype({"count": float})
    totals.loc[60, "count"] *= factor
    assert misplaced(profile(totals), USUAL) < 0.01


def test_a_first_total_that_lacks_a_digit_makes_no_lull():
    parts = [reported(source, USUAL, "cumulative")[29 - n :: 30] for n, source in enumerate("ABC")]
    parts[0] = parts[0].assign(count=[30, 600, 900, 1200])
    assert profile(together(*parts))[:30].sum() == pytest.approx(0.25, abs=0.01)


def test_rounding_makes_no_bursts_and_hides_no_massacre():
    totals = reported("A", plus(60, 900), "cumulative")
    assert misplaced(profile(totals.assign(count=rounded(totals["count"], 2))), plus(60, 900)) < 0.1


def test_a_weekly_source_takes_its_days_from_a_daily_one():
    weekly = reported("B", 2 * plus(60, 900), "cumulative")[::-7]
    assert misplaced(profile(together(reported("A", plus(60, 900)), weekly)), plus(60, 900)) < 0.01


def test_rival_guesses_a_day_apart_make_no_burst():
    guesses = [
        reported(source, USUAL, "cumulative").iloc[days].assign(count=counts)
        for source, days, counts in [
            ("A", [30, 60, 61, 119], [300, 500, 700, 1200]),
            ("B", [20, 50, 90, 110], [250, 450, 1000, 1100]),
        ]
    ]
    assert profile(together(*guesses)).max() < 2 / 120


def test_a_mixed_sources_figures_make_no_burst():
    totals = reported("A", plus(119, 5000), "cumulative", source_is_mixed=True)[::-10]
    assert profile(totals).max() < 2 / 120


def test_losses_before_an_assumed_start_are_on_its_first_day():
    totals = reported("A", plus(0, 30_000), "cumulative")
    later = reported("A", plus(0, 30_000), "cumulative", category="Tanks")[40:]
    model = bind_model(together(totals, later))
    assert (model.series_profile[:, 0] / 120).tolist() == pytest.approx([0.96] * 2, abs=0.02)


def test_events_that_span_days_or_have_a_range_add_up():
    events = reported("A", [4, 4, 10, 40, 6], "event").assign(
        date=DATES[[2, 2, 5, 5, 9]],
        start_date=[None, None, None, None, DATES[7]],
        bound=["point", "point", "min", "max", "point"],
    )
    counts = Design.from_claims(events, start=DATES[0], end=DATES[11]).counts
    days = counts.groupby("day")["value"].agg(["min", "max"])
    assert days["min"].tolist() == [0, 0, 8, 0, 0, 10, 0, 2, 2, 2, 0, 0]
    assert days["max"].sum() == 54


def test_backdated_losses_add_to_daily_counts_but_are_already_in_totals():
    backdated = reported("A", [300], "backdated").assign(date=DATES[60])
    for counts in (reported("A", USUAL), reported("A", plus(60, 300), "cumulative")):
        model = bind_model(together(counts, backdated), start=DATES[0])
        assert model.read["units"].iloc[-1] == pytest.approx(1500)
        assert misplaced(model.series_profile[0] / 120, USUAL * np.repeat([1.5, 1], 60)) < 0.01


def last_read(*parts, **options):
    """The latest total that the fit reads from each stream."""
    read = bind_model(together(*parts), **{"start": DATES[0]} | options).read
    return read.groupby("stream")["units"].last().tolist()


def spans(source, counts, *edges):
    starts, ends = (DATES[list(days)] for days in zip(*edges, strict=True))
    return reported(source, counts).assign(period="cumulative", start_date=starts, date=ends)


def listed(source, **by_day):
    days = [int(name[1:]) for name in by_day]
    return reported(source, list(by_day.values()), "event").assign(date=DATES[days])


MONTHS = spans("A", [300] * 4, (0, 29), (30, 59), (60, 89), (90, 119))


@pytest.mark.parametrize(
    "own", [reported("A", USUAL), MONTHS, reported("A", USUAL, "cumulative")[59::60]]
)
@pytest.mark.parametrize("lister", ["A", "B"])
def test_a_few_listed_events_leave_fuller_counts_alone(own, lister):
    parts = own, listed(lister, d0=15, d70=15)
    assert last_read(*parts)[0] == pytest.approx(1200)
    assert misplaced(profile(together(*parts)), USUAL) < 0.08


def test_a_listed_massacre_is_placed_within_a_larger_total():
    shares = profile(together(reported("A", 10 * USUAL, "cumulative")[-1:], listed("B", d70=1500)))
    assert shares[70] == pytest.approx(1500 / 12_000, rel=0.1)


def test_one_wild_day_does_not_empty_all_the_others():
    shares = profile(
        together(reported("A", USUAL, "cumulative")[-1:], reported("B", plus(70, 9000))[70:71])
    )
    assert 0.5 < shares[70] < 0.91


def test_a_count_that_runs_past_the_last_total_adds_to_it():
    total = reported("A", USUAL, "cumulative")[39:40]
    assert last_read(total, spans("A", [5000], (30, 119))) == pytest.approx([5300])


def test_one_massacre_that_two_sources_date_apart_is_kept():
    both = reported("A", plus(50, 900)), reported("B", plus(58, 800))
    assert verdicts(*both) == {"A": "confirmed", "B": "confirmed"}


@pytest.mark.parametrize(
    "rival",
    [
        listed("B", d5=15, d30=15, d90=15),
        reported("B", USUAL * (np.arange(120) < 30), "cumulative"),
        reported("B", USUAL, bound="min"),
    ],
    ids=["short list", "stalled total", "minimums"],
)
def test_who_cannot_deny_a_massacre(rival):
    assert verdicts(reported("A", plus(70, 900)), rival)["A"] == "unconfirmed"


def test_a_partly_verified_list_with_zeros_is_read_whole():
    rows = reported("A", USUAL, covers_from=DATES[0], covers_to=DATES[-1])[::4]
    rows["is_verified"] = np.arange(30) % 2 == 0
    expected = [rows["count"].sum(), rows["count"][::2].sum()]
    assert last_read(rows) == pytest.approx(expected)


def test_daily_counts_do_not_deny_the_losses_before_an_assumed_start():
    parts = reported("A", USUAL), reported("B", plus(0, 30_000), "cumulative")
    assert last_read(*parts, start=None) == pytest.approx([31_200] * 2, rel=0.02)


def test_members_of_a_group_are_not_added_together():
    one, other = (listed("A", d5=40, d50=60).assign(source=name) for name in "ab")
    assert last_read(one, other.assign(date=DATES[[6, 51]])) == [100]
    added = reported("A", [300], "backdated").assign(date=DATES[60])
    members = [part.assign(source=name) for name in "ab" for part in (reported("A", USUAL), added)]
    assert last_read(*members) == pytest.approx([1500])


@pytest.mark.parametrize(
    "counts",
    [
        reported("A", plus(60, 300), "cumulative", start_date=DATES[0]),
        together(reported("A", USUAL, "cumulative")[:30], reported("A", USUAL)[30:]),
        MONTHS,
    ],
)
def test_verified_backdated_losses_are_counted_once(counts):
    claims = together(counts, reported("A", [300], "backdated").assign(date=DATES[60]))
    model = bind_model(claims.assign(is_verified=True), start=DATES[0])
    assert [model.read["units"].iloc[-1], model.floors["value"].max()] == pytest.approx([1500] * 2)


def test_losses_are_backdated_to_before_a_sources_first_count_too():
    added = reported("A", [900], "backdated").assign(date=DATES[60])
    assert last_read(reported("A", USUAL)[30:], added) == pytest.approx([2100], rel=0.1)
