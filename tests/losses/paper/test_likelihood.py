import jax
import jax.numpy as jnp
import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import poisson

import models_py.sampling  # noqa: F401  (turns on 64-bit mode)
from models_py.losses.paper.likelihood import SaturatedTable, nb_log_ratio, poisson_log_ratio
from tests.support.exact_likelihood import exact_negative_binomial

counts = st.one_of(st.integers(0, 30), st.integers(0, 10**9)).map(float)
log_ratios = st.floats(-20, 20)
dispersions = st.floats(-70, 50)


def exact(count, mean, dispersion):
    return exact_negative_binomial(count, mean, mpmath.exp(-dispersion))


@given(counts, log_ratios, dispersions)
def test_the_negative_binomial_is_exact_for_any_count_and_dispersion(count, log_ratio, dispersion):
    table = SaturatedTable.of(np.array([count]), np.array([0]), 1)

    def ours(mean, dispersion):
        fit = nb_log_ratio(count, mean, np.exp(-dispersion))
        return float(fit + table(jnp.array([dispersion]))[0])

    mean = (count + 1) * np.exp(log_ratio)
    difference = exact(count, mean, dispersion) - exact(count, count + 1, 0)
    assert ours(mean, dispersion) - ours(count + 1, 0.0) == pytest.approx(
        float(difference), rel=1e-10, abs=1e-6
    )


@given(counts, st.floats(-3, 3), st.floats(-12, 8))
def test_its_gradient_holds_in_single_precision(count, log_ratio, dispersion):
    count = float(np.float32(count))
    mean = float(np.float32((count + 1) * np.exp(log_ratio)))
    point = np.float32([count, mean, np.exp(-dispersion)])
    by_mean, by_concentration = jax.grad(nb_log_ratio, (1, 2))(*point)

    def deviance(mean, dispersion):
        return exact(count, mean, dispersion) - exact(count, count, dispersion)

    expected = [
        float(mpmath.diff(deviance, (mean, dispersion), order)) for order in ((1, 0), (0, 1))
    ]
    assert by_mean * mean == pytest.approx(expected[0] * mean, rel=1e-4, abs=1e-4)
    assert -by_concentration * point[2] == pytest.approx(expected[1], rel=1e-3, abs=0.05)


@given(st.integers(0, 10**6), st.floats(-5, 5))
def test_the_poisson_agrees_with_scipy(count, log_ratio):
    mean = (count + 1) * np.exp(log_ratio)
    expected = poisson.logpmf(count, mean) - poisson.logpmf(count, count)
    assert float(poisson_log_ratio(float(count), mean)) == pytest.approx(
        expected, rel=1e-9, abs=1e-7
    )
