import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from models_py.errors import StudyError
from models_py.losses.anchored.prediction import LogNormalCounts
from models_py.losses.paper.model import NegativeBinomialCounts
from models_py.simulation.conflict import START, Shape, simulate_conflict
from models_py.validation.holdouts import holdouts
from models_py.validation.scenarios import scenarios
from models_py.validation.scores import crps, randomized_pit, simple_rule

END = pd.Timestamp("2010-01-01")


@pytest.fixture
def claims():
    claims = simulate_conflict(Shape(days=200), 1).claims
    return claims.assign(
        claim_key=claims.index,
        series_id=claims.groupby(["side", "category"]).ngroup(),
        source_group=claims["source"],
        voice=claims["source"].replace("Source 2", "Source 1"),
        bound="point",
        start_date=pd.NaT,
        is_verified=False,
    )


@given(st.lists(st.floats(-9, 9), min_size=1, max_size=20), st.floats(-9, 9))
def test_crps_is_half_the_squared_energy_distance(samples, actual):
    expected = stats.energy_distance(samples, [actual]) ** 2 / 2
    assert crps(np.array(samples)[:, None], np.array([actual])) == pytest.approx(expected, abs=1e-9)


def test_the_transform_is_uniform_for_small_counts():
    random = np.random.default_rng(0)
    counts = random.poisson(0.7, (200, 3000))
    assert stats.kstest(randomized_pit(counts[1:], counts[0], random), "uniform").pvalue > 0.01


@pytest.mark.parametrize(
    "make",
    [
        lambda ones: NegativeBinomialCounts(3 * ones, 2 * ones),
        lambda ones: LogNormalCounts(ones, 0.3 * ones, 0.1 * ones, 1.2, 1.0),
        lambda ones: LogNormalCounts(-0.5 * ones, 0.1 * ones, 0.1 * ones, 0.8, 10.0),
    ],
)
def test_predicted_chances_match_predicted_draws(make):
    drawn = make(np.ones(100_000)).draw(np.random.default_rng(0))
    chances = np.exp(make(np.ones(8)).log_mass(np.arange(8.0)))
    assert chances == pytest.approx([np.mean(drawn == count) for count in range(8)], abs=0.005)


def test_the_simple_rule():
    start, days = pd.Timestamp(START), np.array([1, 20, 22, 24, 26, 28, 25])
    claims = pd.DataFrame(
        {"date": start + pd.to_timedelta(days - 1, "D"), "count": [9e9, 1, 2, 30, 400, 500, 0]}
    ).assign(source_group="A", series_id=1)
    known, wanted = claims[:-1], claims[-1:]
    assert simple_rule(known, wanted, start, END) == pytest.approx(30 * (25 / 24) ** 0.7)
    assert simple_rule(known, wanted, start, start + pd.Timedelta(days=9)) == 30


def test_a_list_is_only_ever_cut_short_and_backdated_losses_keep_their_counts():
    days = pd.date_range("2020-01-01", periods=100)
    labels = {"side": "X", "category": "Deaths", "series_id": 1}
    labels |= {"bound": "point", "is_verified": False}
    parts = [
        {"voice": "A", "period": "cumulative", "date": days[9::10]},
        {"voice": "B", "period": "event", "date": days[::7], "covers_to": days[-1]},
        {"voice": "C", "period": "backdated", "date": days[[50]]},
        {"voice": "C", "period": "cumulative", "date": days[[99]]},
    ]
    claims = pd.concat(map(pd.DataFrame, parts), ignore_index=True).reset_index(names="count")
    claims = claims.assign(
        claim_key=claims.index, source_group=claims["voice"], start_date=pd.NaT, **labels
    )
    *folds, forecast = holdouts(claims, days[0], days[-1], 1)
    assert all((fold.known["period"] == "event").sum() == 15 for fold in folds)
    assert forecast.known["covers_to"].max() == days[79]
    assert "C" not in set(forecast.known["voice"])


def test_no_fold_sees_a_figure_that_it_is_scored_on(claims):
    again = claims.assign(claim_key=-1 - claims.index, date=claims["date"].max())
    *folds, forecast = holdouts(
        pd.concat([claims, claims[:50], again[:50]]), pd.Timestamp(START), END, 1
    )
    assert len(folds) == 5
    figure = ["voice", "side", "category", "count"]
    assert all(fold.known[figure].merge(fold.scored[figure]).empty for fold in folds)
    assert pd.concat(fold.scored for fold in folds)["claim_key"].is_unique
    cutoff = claims["date"].max() - pd.Timedelta(days=30)
    assert forecast.known["date"].max() <= cutoff < forecast.scored["date"].min()


def test_a_source_is_left_out_with_its_followers(claims):
    claims["category"] = claims["category"].replace("Category 2", "Civilian deaths")
    found = {scenario.name: scenario for scenario in scenarios(claims, ["source 2"])}
    assert set(found["source_left_out"].claims["source"]) == {"Source 3", "Source 4", "Source 5"}
    ratio = found["source_doubled"].claims["count"].groupby(claims["voice"]).sum()
    assert (ratio / claims.groupby("voice")["count"].sum()).tolist() == [2, 1, 1, 1]
    assert set(found["civilians_left_out"].claims["category"]) == {"Category 1"}
    with pytest.raises(StudyError, match="names Nobody"):
        list(scenarios(claims, ["Nobody"]))
