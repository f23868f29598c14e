"""Adapts the diagonal mass matrix and the step size, in windows that pool all the chains."""

from functools import partial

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


def warm_up(ensemble: Ensemble) -> Tuning:
    tuning = Tuning(scale=np.full(len(ensemble.chains[0].position), 0.3), step=0.02, length=0.5)
    for size in WINDOWS:
        position_variance, gradient_variance, log_step = _run_window(ensemble, tuning, size)
        sd, gradient_sd = np.sqrt(position_variance), np.sqrt(gradient_variance)
        # The geometric mean of the marginal and conditional widths best whitens a Gaussian.
        with np.errstate(divide="ignore", invalid="ignore"):
            scale = np.maximum(np.sqrt(sd / gradient_sd), sd / WIDEST)
        scale = np.where(np.isfinite(scale) & (scale > 0), scale, tuning.scale)
        tuning = Tuning(scale, float(np.exp(log_step)), LENGTH)
    *_, log_step = _run_window(ensemble, tuning, FINAL_WINDOW)
    return tuning._replace(step=float(np.exp(log_step)))


def _run_window(ensemble: Ensemble, tuning: Tuning, size: int) -> list[Floats]:
    by_chain = ensemble.map(partial(_adapt_chain, ensemble, tuning, size))
    return [np.mean(values, axis=0) for values in zip(*by_chain, strict=True)]


def _adapt_chain(ensemble: Ensemble, tuning: Tuning, size: int, chain: Chain) -> list[Floats]:
    """The variances of position and gradient, and the mean log step under Robbins-Monro updates."""
    log_step, settled = np.log(tuning.step), []
    for index in range(size):
        transition = ensemble.advance(chain, tuning._replace(step=np.exp(log_step)))
        log_step += (transition.acceptance - TARGET_ACCEPTANCE) * 1.5 / (1 + index / 5)
        if index >= size // 4:
            settled.append((transition.position, transition.gradient, log_step))
    positions, gradients, log_steps = zip(*settled, strict=True)
    return [np.var(positions, axis=0), np.var(gradients, axis=0), np.mean(log_steps)]
