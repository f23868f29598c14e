import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar
from scipy.stats import chi2, genpareto

from models_py.tail.pareto import NoFitError, fit_pareto
from models_py.tail.region import xi_interval


def sample(xi, size, seed=0):
    return genpareto.rvs(xi, size=size, random_state=seed)


def height(excesses, xi, sigma):
    return genpareto.logpdf(excesses, xi, scale=sigma).sum()


@settings(max_examples=60)
@given(
    st.one_of(st.floats(-0.4, 3), st.sampled_from([-0.4, 0.0, 1.0])),
    st.one_of(st.just(30), st.integers(30, 1000)),
    st.integers(0, 99),
)
@example(-0.4, 100_000, 0)
@example(3, 100_000, 0)
def test_no_lower_a_likelihood_than_scipy(xi, size, seed):
    excesses = sample(xi, size, seed)
    their_xi, _, their_sigma = genpareto.fit(excesses, floc=0)
    assume(their_xi > -1)  # under it the likelihood has no bound
    fit = fit_pareto(excesses, 0)
    assert height(excesses, fit.xi, fit.sigma) >= height(excesses, their_xi, their_sigma) - 1e-9
    assert fit.xi == pytest.approx(their_xi, abs=2e-3)


def test_the_unit_does_not_matter():
    tolls = 1 + sample(1.5, 300)
    small, large = fit_pareto(tolls, 1.5), fit_pareto(tolls * 1e6, 1.5e6)
    assert (large.xi, large.sigma) == pytest.approx((small.xi, small.sigma * 1e6), rel=1e-6)


def test_standard_errors_match_the_spread_over_repeated_samples():
    fits = [fit_pareto(9e4 * sample(1.5, 331, seed), 0) for seed in range(400)]
    spread = np.std([(fit.xi, fit.sigma) for fit in fits], axis=0)
    assert np.mean([(fit.xi_se, fit.sigma_se) for fit in fits], axis=0) == pytest.approx(
        spread, rel=0.1
    )


def test_the_interval_for_xi_is_the_profile_one():
    excesses = sample(1.2, 80)
    fit = fit_pareto(excesses, 0)
    for end in xi_interval(fit)[1:]:
        best = minimize_scalar(
            lambda sigma, end=end: -height(excesses, end, sigma), bounds=(0.01, 100)
        )
        assert 2 * (height(excesses, fit.xi, fit.sigma) + best.fun) == pytest.approx(
            chi2.ppf(0.95, 1), abs=0.01
        )


@pytest.mark.parametrize(
    ("tolls", "reason"),
    [
        ([], "there are 0"),
        ([5] * 50, "there are 0"),
        ([6, 7], "there are 2"),
        ([6] * 50, "tied or stop abruptly"),
        (np.linspace(6, 7, 50), "tied or stop abruptly"),
        ([np.nan, *range(50)], "missing"),
    ],
)
def test_a_sample_that_cannot_be_fitted_says_why(tolls, reason):
    with pytest.raises(NoFitError, match=reason):
        fit_pareto(tolls, 5)
