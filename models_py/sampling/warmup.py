"""Tunes the scale of each coordinate and the size of the step, over all chains."""

from functools import partial
from typing import NamedTuple

import numpy as np

from models_py.arrays import Floats
from models_py.sampling.ensemble import Ensemble
from models_py.sampling.hmc import Chain, Tuning

WINDOWS = (15, 15, 20, 30, 50, 80)  # transitions a chain; the scales are renewed after each
FINAL_WINDOW = 40  # tunes the step alone
TRANSITIONS = sum(WINDOWS) + FINAL_WINDOW
TARGET_ACCEPTANCE = 0.9
# No coordinate's standard deviation is left over this many times its scale.
WIDEST = 2.0
LENGTH = 3.5  # over a quarter of the period of such a coordinate


class Window(NamedTuple):
    position_variance: Floats
    gradient_variance: Floats
    log_step: float


def warm_up(ensemble: Ensemble) -> Tuning:
    tuning = Tuning(scale=np.full(len(ensemble.chains[0].position), 0.3), step=0.02, length=0.5)
    for size in WINDOWS:
        window = _run_window(ensemble, tuning, size)
        spread, force = np.sqrt(window.position_variance), np.sqrt(window.gradient_variance)
        # The geometric mean of the marginal and conditional widths best whitens a Gaussian.
        with np.errstate(divide="ignore", invalid="ignore"):
            scale = np.maximum(np.sqrt(spread / force), spread / WIDEST)
        scale = np.where(np.isfinite(scale) & (scale > 0), scale, tuning.scale)
        tuning = Tuning(scale, float(np.exp(window.log_step)), LENGTH)
    return tuning._replace(step=float(np.exp(_run_window(ensemble, tuning, FINAL_WINDOW).log_step)))


def _run_window(ensemble: Ensemble, tuning: Tuning, size: int) -> Window:
    by_chain = ensemble.map(partial(_adapt_chain, ensemble, tuning, size))
    return Window(*(np.mean(values, axis=0) for values in zip(*by_chain, strict=True)))


def _adapt_chain(ensemble: Ensemble, tuning: Tuning, size: int, chain: Chain) -> Window:
    log_step, settled = np.log(tuning.step), []
    for index in range(size):
        transition = ensemble.advance(chain, tuning._replace(step=np.exp(log_step)))
        log_step += (transition.acceptance - TARGET_ACCEPTANCE) * 1.5 / (1 + index / 5)
        if index >= size // 4:
            settled.append((transition.position, transition.gradient, log_step))
    positions, gradients, log_steps = zip(*settled, strict=True)
    return Window(np.var(positions, axis=0), np.var(gradients, axis=0), float(np.mean(log_steps)))
