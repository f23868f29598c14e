"""Draws the profiles that the claims allow, since they fix neither every day nor any exactly."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.signal import lfilter

from models_py.arrays import Floats
from models_py.losses.anchored import priors
from models_py.losses.anchored.profile.consensus import Profile

DRAWS = 1000  # they are independent of the posterior's, which reuse them in turn
MOST_VARIANCE = 3.0
MONTH, RECENT_DAYS = 28, 3
UNSEEN_RATE, UNSEEN_SHARE = 0.01, 0.005  # losses a day: at most, and as a share of the mean
PRIOR_MONTHS = 3  # the weight of the prior on a series' swings


class Shocks:
    """One leaf's factors on its profile."""

    def __init__(self, profile: Profile, leaf: int) -> None:
        random = np.random.default_rng(leaf)
        shape, block = profile.shape[leaf], profile.block[leaf]
        starts = np.flatnonzero(np.diff(block, prepend=-2))
        lengths, self.is_reported = np.diff(starts, append=len(block)), block >= 0

        def block_sums(values: Floats) -> Floats:
            return np.add.reduceat(values, starts, axis=-1)

        # Days that no step tells apart share their block's losses in any way.
        drawn = np.tile(shape, (DRAWS, 1))
        is_loose = (lengths > 1).repeat(lengths) | ~self.is_reported
        if is_loose.any():
            daily = shape * profile.rate[leaf]
            swing = _swing(daily, profile.is_resolved[leaf])
            drawn[:, is_loose] *= bursts(daily, is_loose, swing, random)
            scale = (block_sums(shape) / block_sums(drawn)).repeat(lengths, axis=1)
            drawn *= np.where(self.is_reported, scale, 1)

        variance = block_sums(profile.variance[leaf] * shape) / block_sums(shape)
        variance = variance.clip(max=MOST_VARIANCE)
        # By day, in losses for a shape of 1: of the total so far, given the claims on each side.
        recent = np.convolve(variance.repeat(lengths) * shape**2, np.ones(RECENT_DAYS))
        self.timing_variance = drawn.cumsum(axis=1).var(axis=0) + recent[: len(shape)]
        drawn *= random.gamma(1 / variance, variance, (DRAWS, len(starts))).repeat(lengths, axis=1)
        # What no source saw comes as whole losses now and then, and not as a steady trickle.
        rate = profile.rate[leaf]
        unseen, size = min(UNSEEN_RATE / rate, UNSEEN_SHARE), min(1 / rate, len(shape) / 10)
        drawn += random.gamma(unseen / size, size, drawn.shape)
        self.factors = (drawn / shape + 1e-12).T.astype(np.float32)

    def applied_to(self, daily: Floats) -> Floats:
        """By day and draw. Each draw keeps its total over the reported days."""
        shocked = daily * self.factors[:, np.arange(daily.shape[1]) % DRAWS]
        reported = self.is_reported.astype(float)
        if reported.any():
            shocked *= (reported @ daily) / (reported @ shocked)
        return shocked


def bursts(daily: Floats, is_loose: NDArray[np.bool_], swing: float, random: Generator) -> Floats:
    """Factors of mean 1: lognormal swings that last weeks, times a gamma shock for each day."""
    memory = np.exp(-1 / priors.SWING_DAYS)
    noise = random.standard_normal((DRAWS, len(is_loose)))
    noise[:, 1:] *= np.sqrt(1 - memory**2)
    swings = np.exp(lfilter([swing], [1, -memory], noise)[:, is_loose] - swing**2 / 2)
    variance = priors.DAY_SHOCK**2 + 1 / daily[is_loose].clip(0.01)  # losses come whole
    return np.asarray(swings * (random.gamma(1 / variance, variance, swings.shape) + 1e-9))


def _swing(daily: Floats, is_resolved: NDArray[np.bool_]) -> float:
    """The SD of the swings, from how the resolved months differ from their neighbours."""
    months = len(daily) // MONTH
    sums, resolved = (x[: months * MONTH].reshape(-1, MONTH) for x in (daily, is_resolved))
    changes = np.diff(np.where(resolved.all(axis=1), np.log(sums.sum(axis=1) + 5), np.nan))
    changes = changes[~np.isnan(changes)]
    squares = (changes**2).sum() + PRIOR_MONTHS * priors.SWING**2
    return float(np.sqrt(squares / (len(changes) + PRIOR_MONTHS)))
