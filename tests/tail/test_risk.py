import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.stats import chi2, genpareto, poisson

from models_py.tail.dual import Cut
from models_py.tail.pareto import NoFitError, fit_pareto
from models_py.tail.risk import Risk
from models_py.tail.shadow import shadow_estimates
from models_py.tail.wars import Wars

L, H, YEARS = 1e5, 7.2e9, 400
TOLLS = Cut(L, H).toll(genpareto.rvs(1.3, scale=3e5, size=120, random_state=0))
FIT = fit_pareto(TOLLS, L, H)


@given(st.floats(L, 0.999 * H))
def test_the_dual_is_the_papers_and_can_be_undone(toll):
    excess = Cut(L, H).excess(toll)
    assert excess == pytest.approx(-H * np.log((H - toll) / (H - L)), rel=1e-12, abs=1e-5)
    assert Cut(L, H).toll(excess) == pytest.approx(toll)


def test_chances_and_levels_agree_with_scipy_and_each_other():
    risk = Risk([FIT], YEARS)
    survival = genpareto.sf(Cut(L, H).excess(1e8), FIT.xi, scale=FIT.sigma)
    assert risk.chance(1e8, 50).value == pytest.approx(poisson.sf(0, 120 / YEARS * 50 * survival))
    assert risk.chance(risk.return_level(100).value, 100).value == pytest.approx(1 - np.exp(-1))


def test_no_war_passes_the_upper_bound():
    risk = Risk([FIT], YEARS)
    assert risk.return_level(10**9).upper <= H
    assert risk.chance(H, 100) == (0, 0, 0)


def test_nothing_is_said_under_the_threshold():
    risk = Risk([FIT], YEARS)
    for ask in (lambda: risk.chance(L / 2, 10), lambda: risk.return_level(2)):
        with pytest.raises(NoFitError, match="under"):
            ask()


@pytest.mark.parametrize("period", [10, 500])
def test_a_return_levels_interval_is_the_profile_one_with_the_rate(period):
    def height(xi, sigma, count):
        return genpareto.logpdf(FIT.excesses, xi, scale=sigma).sum() + poisson.logpmf(120, count)

    def deviance(point, level):
        xi, count = point
        sigma = Cut(L, H).excess(level) / genpareto.isf(YEARS / count / period, xi)
        return 2 * (height(FIT.xi, FIT.sigma, 120) - height(xi, sigma, count))

    for end in Risk([FIT], YEARS).return_level(period)[1:]:
        least = minimize(deviance, [FIT.xi, 120], (end,), "Nelder-Mead").fun
        assert least == pytest.approx(chi2.ppf(0.95, 1), abs=0.03)


def test_ranges_of_tolls_widen_the_intervals_and_leave_the_estimates():
    wars = Wars(np.zeros(120), TOLLS / 1.5, TOLLS, TOLLS * 1.5, TOLLS)
    for estimate in (lambda f: shadow_estimates(f)[0], lambda f: Risk(f, YEARS).return_level(100)):
        exact, ranged = estimate([FIT]), estimate(wars.fit_readings(FIT))
        assert ranged.lower < exact.lower < exact.value == ranged.value < exact.upper < ranged.upper


def test_one_small_range_does_not_admit_the_wars_tied_at_the_threshold():
    mid = np.r_[np.full(40, L), TOLLS]
    wars = Wars(np.zeros(160), np.r_[mid[:-1], 0.9 * mid[-1]], mid, mid, mid)
    exact, ranged = (Risk(f, YEARS).return_level(100) for f in ([FIT], wars.fit_readings(FIT)))
    assert ranged == pytest.approx(exact, rel=0.02)
