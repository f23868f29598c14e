import jax.numpy as jnp
import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.interpolate import BSpline

import models_py.sampling  # noqa: F401  (turns on 64-bit mode)
from models_py.losses.paper.spline import BandedSpline, basis


def test_a_year_has_the_papers_basis():
    spline = basis(365)
    np.testing.assert_allclose(spline.t[3:-3], np.linspace(1, 365, 150))
    assert len(spline.c) == 152


@settings(max_examples=10)
@given(st.integers(1, 4000))
@example(1)
@example(365)
def test_any_length_keeps_the_spacing_and_agrees_with_scipy(n_days):
    knots, days = basis(n_days).t, np.arange(1, n_days + 1)
    np.testing.assert_allclose(np.diff(knots[3:-3]), 364 / 149)
    banded = BandedSpline.over(n_days)
    wiggles = np.random.default_rng(n_days).normal(size=len(banded.coefficient_days))
    values = banded(jnp.column_stack([wiggles, banded.coefficient_days]))[:n_days]
    np.testing.assert_allclose(values[:, 0], BSpline(knots, wiggles, 3)(days), atol=1e-12)
    np.testing.assert_allclose(values[:, 1], days)
