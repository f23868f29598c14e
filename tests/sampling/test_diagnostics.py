import numpy as np
import pandas as pd
import pytest
from arviz_stats.base import array_stats
from scipy.signal import lfilter

from models_py.sampling.diagnostics import Diagnostics, mixing


def chains(memory, seed=0):
    return lfilter([1], [1, -memory], np.random.default_rng(seed).standard_t(3, (4, 2001)))


@pytest.mark.parametrize(
    "draws",
    [
        chains(0),
        chains(0.8),
        chains(-0.3),
        chains(0.5).repeat(2, axis=1),
        chains(0.5) * [[1], [1], [1], [1.3]],
    ],
)
def test_it_agrees_with_arviz(draws):
    [row] = mixing({"x": draws}).itertuples()
    assert row.rhat == pytest.approx(array_stats.rhat(draws), abs=1e-5)
    assert row.bulk_ess == pytest.approx(array_stats.ess(draws), rel=0.1)
    assert row.tail_ess == pytest.approx(
        array_stats.ess(draws, method="tail", prob=(0.05, 0.95)), rel=0.1
    )


def test_a_stuck_or_separated_quantity_fails():
    for bad in (np.ones((4, 2001)), chains(0) + np.arange(4)[:, None]):
        assert not Diagnostics(mixing({"good": chains(0), "bad": bad}), 0, 8000).converged


@pytest.mark.parametrize(
    ("rhat", "bulk", "tail", "divergences", "converged"),
    [
        (1.01, 400, 400, 9, True),
        (1.0101, 400, 400, 0, False),
        (1.0, 399, 400, 0, False),
        (1.0, 400, 399, 0, False),
        (1.0, 400, 400, 10, False),
    ],
)
def test_the_rule(rhat, bulk, tail, divergences, converged):
    quantities = pd.DataFrame(
        {"rhat": [1.0, rhat], "bulk_ess": [900, bulk], "tail_ess": [900, tail]}
    )
    assert Diagnostics(quantities, divergences, 1000).converged == converged
