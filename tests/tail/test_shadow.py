import mpmath
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models_py.tail.shadow import shadow_moments

L, H = 145_000, 7.2e9


@given(st.one_of(st.floats(0.05, 6), st.sampled_from([0.5, 1.0])), st.floats(2, 8))
def test_the_mean_matches_the_papers_closed_form(xi, log_sigma):
    with mpmath.workdps(50):
        alpha = 1 / mpmath.mpf(xi)
        x = alpha * 10**log_sigma / H
        expected = L + (H - L) * mpmath.exp(x) * x**alpha * mpmath.gammainc(1 - alpha, x)
    assert shadow_moments(xi, 10**log_sigma, L, H).mean == pytest.approx(float(expected), rel=1e-9)


@settings(max_examples=12)
@given(st.floats(-0.9, 4).filter(lambda xi: abs(xi) > 0.01), st.floats(3, 8))
def test_the_sd_matches_quadrature_of_the_survival_function(xi, log_sigma):
    with mpmath.workdps(30):
        sigma = mpmath.mpf(10**log_sigma)
        end = -sigma / xi if xi < 0 else mpmath.mpf(200 * H)
        breaks = [0, *(end / 4**power for power in range(20, -1, -1))]

        def moment(power):
            def integrand(z):
                excess, survival = (
                    -(H - L) * mpmath.expm1(-z / H),
                    abs(1 + xi * z / sigma) ** (-1 / xi),
                )
                return power * excess ** (power - 1) * (H - L) / H * mpmath.exp(-z / H) * survival

            return mpmath.quad(integrand, breaks)

        expected = mpmath.sqrt(moment(2) - moment(1) ** 2)
    assert shadow_moments(xi, 10**log_sigma, L, H).sd == pytest.approx(float(expected), rel=1e-8)


def test_an_exponential_tail_has_elementary_moments():
    assert shadow_moments(0, 1e6, L, H).mean == pytest.approx(
        L + (H - L) * 1e6 / (H + 1e6), rel=1e-12
    )


@pytest.mark.parametrize(
    ("bound", "mean", "sd"),
    [(7.2e9, 30_544_408.01, 318_154_409.2), (9e9, 33_245_498.82, 370_987_763.5)],
)
def test_the_papers_dual_fit(bound, mean, sd):
    assert shadow_moments(1.5915, 496_668, L, bound) == pytest.approx((mean, sd), rel=1e-9)
