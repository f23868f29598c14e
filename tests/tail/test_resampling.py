import numpy as np
import pytest
from scipy.stats import genpareto

from models_py.tail import resampling
from models_py.tail.pareto import NoFitError, fit_pareto
from models_py.tail.profile import best_fits


def schemes(xi, size):
    tolls = 10 + genpareto.rvs(xi, scale=30, size=size, random_state=3)
    fit = fit_pareto(tolls, 10)
    return fit, [
        resampling.bootstrap(fit),
        resampling.dropping(fit, 1, size // 10),
        resampling.uniform_tolls(fit, tolls / 2, tolls * 2),
    ]


@pytest.mark.parametrize("xi", [-0.2, 0, 1.4])
def test_each_sample_gets_scipys_answer(xi):
    fit, all_schemes = schemes(xi, 200)
    for scheme in all_schemes:
        rows = scheme.draw(np.random.default_rng(0), 8)
        theirs = np.array([genpareto.fit(row[row > 0], floc=0) for row in rows])
        ours = best_fits(rows, fit.theta)
        assert ours[0] == pytest.approx(theirs[:, 0], abs=2e-4)
        assert ours[1] == pytest.approx(theirs[:, 2], rel=2e-4)


def test_a_sample_without_a_fit_keeps_its_place():
    fit, (bootstrap, *_) = schemes(0, 14)
    rows = bootstrap.draw(np.random.default_rng(0), 200)
    found, _ = best_fits(rows, fit.theta)
    assert 0 < np.isnan(found).sum() < 200
    for row in rows[np.isnan(found)]:
        with pytest.raises(NoFitError):
            fit_pareto(row, 0)
    assert len(resampling.refit(fit, bootstrap, 5001, seed=1)) == 5001


def test_dropping_leaves_out_each_number_and_each_war_evenly():
    fit, _ = schemes(1, 50)
    is_dropped = resampling.dropping(fit, 1, 5).draw(np.random.default_rng(0), 20_000) == 0
    assert np.bincount(is_dropped.sum(axis=1)) / 20_000 == pytest.approx([0, *[0.2] * 5], abs=0.01)
    assert is_dropped.mean(axis=0) == pytest.approx(np.full(50, 0.06), abs=0.007)


def test_the_number_of_threads_does_not_matter(monkeypatch):
    fit, (bootstrap, *_) = schemes(1, 300)
    first = resampling.refit(fit, bootstrap, 3000, seed=1)
    monkeypatch.setattr(resampling.os, "cpu_count", lambda: 1)
    assert (resampling.refit(fit, bootstrap, 3000, seed=1) == first).all()
    assert len(np.unique(first)) == 3000
