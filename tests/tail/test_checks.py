"""`benchmarks/tail_calibration.py` measures the tests' sizes closely. These check the rest."""

import numpy as np
import pytest
from scipy import stats
from scipy.optimize import minimize

from models_py.simulation.wars import rounded
from models_py.tail.checks import arrivals, peace
from models_py.tail.checks.goodness import goodness_of_fit
from models_py.tail.checks.lognormal import against_lognormal, lognormal_log_densities
from models_py.tail.checks.thresholds import first_accepted
from models_py.tail.pareto import fit_pareto
from models_py.tail.wars import Period

U, PERIOD = 25_000, Period(1500, 2015)


def pareto_tolls(seed, size=300, xi=1.0):
    return np.sort(stats.genpareto.rvs(xi, U, 60_000, size, random_state=seed))


def goodness(tolls, threshold=U):
    return goodness_of_fit(fit_pareto(tolls, threshold), tolls, tolls, seed=1)


def test_goodness_of_fit_is_scipys_on_unrounded_tolls():
    tolls = pareto_tolls(0, 60)
    theirs = stats.goodness_of_fit(
        stats.genpareto, (tolls - U) / 6e4, known_params={"loc": 0}, n_mc_samples=150, rng=0
    )
    ours = goodness(tolls)
    assert ours.statistic == pytest.approx(theirs.statistic, rel=2e-3)
    assert ours.p_value == pytest.approx(theirs.pvalue, abs=0.12)


@pytest.mark.parametrize(
    ("rounding", "threshold"),
    [
        *[(lambda tolls: rounded(tolls, 1), threshold) for threshold in (U, 30_000, 38_000)],
        (lambda tolls: (tolls / 5000).round() * 5000, U),
    ],
)
def test_rounding_is_not_taken_for_a_bad_fit(rounding, threshold, monkeypatch):
    monkeypatch.setattr("models_py.tail.checks.goodness.SIMULATIONS", 199)
    outcomes = [goodness(rounding(pareto_tolls(seed)), threshold) for seed in range(1000, 1150)]
    assert stats.binomtest(sum(o.is_rejected for o in outcomes), 150, 0.05, "greater").pvalue > 0.01


@pytest.mark.parametrize("digits", [1, 9])
def test_a_tail_with_two_humps_is_rejected_rounded_or_not(digits):
    assert goodness(
        rounded(np.r_[pareto_tolls(0, 200), 50 * pareto_tolls(1, 100)], digits)
    ).is_rejected


def test_the_truncated_lognormal_is_at_its_maximum():
    tolls = stats.lognorm.rvs(1.5, scale=40_000, size=500, random_state=0)
    tolls = tolls[tolls > U]

    def loss(point):
        lognormal = stats.lognorm(np.exp(point[0]), scale=np.exp(point[1]))
        return -(lognormal.logpdf(tolls) - lognormal.logsf(U)).sum()

    best = minimize(loss, [0, 10], method="Nelder-Mead")
    assert lognormal_log_densities(tolls - U, U).sum() == pytest.approx(-best.fun, abs=1e-4)


def test_vuong_tells_the_two_apart_only_with_enough_wars():
    lognormal = stats.lognorm.rvs(2, scale=1e6, size=5000, random_state=0)
    assert against_lognormal(fit_pareto(lognormal, U)).statistic < -2
    assert against_lognormal(fit_pareto(pareto_tolls(0, 50_000), U)).statistic > 2
    assert not against_lognormal(fit_pareto(pareto_tolls(0, 40), U)).is_rejected


@pytest.mark.parametrize(
    ("p_values", "place"),
    [
        ([0.5, 0.01], 0),
        ([0.001, 0.08, 0.6], 2),
        ([0.06, 0.001, 0.9], 2),
        ([0.01], None),
        ([], None),
    ],
)
def test_forward_stop(p_values, place):
    assert first_accepted(p_values) == place


def test_the_arrival_tests_see_a_quiet_end_and_clusters():
    random = np.random.default_rng(0)
    early = random.integers(1500, 1900, 200)
    assert arrivals.equal_intervals(early, PERIOD).is_rejected
    assert arrivals.gap_spread(early, PERIOD, 1).is_rejected
    assert not arrivals.equal_intervals(early, Period(1500, 1899)).is_rejected
    busy_century = np.r_[random.integers(1500, 2016, 100), random.integers(1700, 1800, 200)]
    assert arrivals.gap_autocorrelation(busy_century, PERIOD, 1).is_rejected


def test_a_change_in_rate_is_the_ratio_of_rates():
    years = np.r_[np.full(200, 1700), np.full(12, 1990)]
    outcome, effect, _ = peace.rate_change(years, PERIOD, 1945)
    assert effect.value == pytest.approx((12 / 70) / (200 / 446), rel=1e-4)
    assert outcome.p_value == pytest.approx(stats.binomtest(12, 212, 70 / 516).pvalue, rel=0.5)
    assert peace.rate_change(years[:200], PERIOD, 1945).effect.lower == 0


def test_the_year_of_significance_is_when_the_test_starts_to_reject():
    def history(last_year):
        return np.r_[np.full(223, 1700), np.full(round(0.4 * (last_year - 1945)), 1990)]

    year = peace.year_of_significance(history(2015), PERIOD, 1945)
    for last_year, is_rejected in ((year - 60, False), (year + 60, True)):
        test = peace.rate_change(history(last_year), Period(1500, last_year), 1945)
        assert test.outcome.is_rejected == is_rejected
    assert peace.year_of_significance(np.full(20, 1990), PERIOD, 1945) is None


@pytest.mark.parametrize("aspect", ["rate", "size"])
@pytest.mark.parametrize("pattern", ["trend", "change"])
def test_a_halving_is_estimated_and_detected_as_often_as_the_power_says(aspect, pattern):
    random, found = np.random.default_rng(0), []
    exposure = np.linspace(0, 1, 516) if pattern == "trend" else PERIOD.years > 1945
    factor, settings = 0.5**exposure, (PERIOD, 1945)[: 1 + (pattern == "change")]
    for _ in range(100):
        if aspect == "rate":
            data = [random.choice(PERIOD.years, 150, p=factor / factor.sum())]
        else:
            years = random.choice(PERIOD.years, 250)
            tolls = stats.genpareto.rvs(1, scale=factor[years - 1500], random_state=random)
            data = [fit_pareto(tolls, 0), years[tolls.argsort()]]
        outcome, effect, power = getattr(peace, f"{aspect}_{pattern}")(*data, *settings)
        found.append([outcome.is_rejected, power, effect.lower < 0.5 < effect.upper])
    detected, power, covered = np.mean(found, axis=0)
    assert detected == pytest.approx(power, abs=0.12)
    assert covered >= 0.89
