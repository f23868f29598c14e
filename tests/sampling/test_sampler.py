import os
import re
from dataclasses import replace

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from scipy import stats
from tqdm import tqdm

from models_py.sampling import sampler
from models_py.sampling.target import Target, exact_noise


def known_model(scales, precision):
    # The single-precision force is wrong on purpose. Only the acceptance step can put that right.
    shift = 0.08 if precision == jnp.float32 else 0.0
    numpyro.sample("normal", dist.Normal(shift * scales, scales))
    gamma = numpyro.sample("gamma", dist.Gamma(3.0))
    numpyro.deterministic("student", exact_noise("noise") / jnp.sqrt(gamma / 3))


SCALES = np.array([1e-2, 1.0, 1e2])
KNOWN = Target(known_model, SCALES, {}, ("normal", "gamma", "student"))


def test_it_samples_known_distributions_exactly_despite_an_inexact_force():
    posterior = sampler.sample(replace(KNOWN, first_round=4000), 0, 8000, show_progress=False)
    assert posterior.diagnostics.converged
    draws = posterior.draws
    assert draws["gamma"].shape == (4, sampler.MOST_KEPT)
    assert abs((draws["normal"] / SCALES).mean()) < 0.025
    for values, truth in [
        (draws["normal"] / SCALES, stats.norm()),
        (draws["gamma"], stats.gamma(3)),
        (draws["student"], stats.t(6)),
    ]:
        assert stats.kstest(values.ravel(), truth.cdf).statistic < 0.025


def test_draws_depend_on_the_seed_but_not_on_the_number_of_threads(monkeypatch):
    def draws(seed, cores):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        return sampler.sample(KNOWN, seed, 40, show_progress=False).draws["student"]

    first = draws(1, cores=1)
    np.testing.assert_array_equal(first, draws(1, cores=4))
    assert not np.array_equal(first, draws(2, cores=4))


def test_it_extends_a_fit_until_it_converges():
    diagnostics = sampler.sample(
        replace(KNOWN, first_round=20), 0, 8000, show_progress=False
    ).diagnostics
    assert diagnostics.converged
    assert diagnostics.transitions > 4 * 20


def test_it_stops_at_the_limit_when_chains_cannot_agree():
    def two_far_modes(_, precision):
        x = numpyro.sample("x", dist.Normal(jnp.zeros(8), 10.0))
        numpyro.factor(
            "modes", jax.nn.logsumexp(-50 * (x - jnp.array([[-3], [3]])) ** 2, axis=0).sum()
        )

    diagnostics = sampler.sample(Target(two_far_modes, (), {}, ("x",)), 0, 1500, False).diagnostics
    assert not diagnostics.converged
    assert diagnostics.transitions == 4 * 1500


def test_progress_never_runs_backward(monkeypatch):
    shown = []
    update = tqdm.update

    def record(bar):
        update(bar)
        shown.append([int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", str(bar))[:2]])
        assert "%" not in str(bar)

    monkeypatch.setattr(tqdm, "update", record)
    sampler.sample(replace(KNOWN, first_round=20), 0, 60)
    done, least = np.array(shown).T
    assert len(set(least)) > 1, "the fit must have been extended"
    assert (np.diff([done, least]) >= 0).all()
    assert (done <= least).all()
