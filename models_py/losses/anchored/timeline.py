"""Knots in time, between which a rate of loss is linear. Day d, from 0, runs from d to d + 1.

Knots are even in the root of time: close in the first days, when a total changes fastest, and in
the same places however long the war grows.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models_py.arrays import Floats


class Moments(NamedTuple):
    """Points in time, each as weights on the three `Timeline.terms` of the knot before it."""

    knot: NDArray[np.int32]
    weights: Floats


class Timeline(NamedTuple):
    knots: Floats
    terms: Floats  # by knot: the total so far, its rate and the next one's, as sums of rates

    @classmethod
    def over(cls, days: int) -> "Timeline":
        knots = np.r_[0, (np.arange(2, np.ceil(2 * np.sqrt(days)) + 1) / 2) ** 2]
        here, following = np.eye(len(knots))[:-1], np.eye(len(knots))[1:]
        areas = np.diff(knots)[:, None] * (here + following) / 2
        return cls(knots, np.stack([areas.cumsum(axis=0) - areas, here, following], axis=1))

    def at(self, times: NDArray[Any]) -> Moments:
        knot = np.searchsorted(self.knots[1:-1], times, side="right")
        past = times - self.knots[knot]
        rise = past**2 / np.diff(self.knots)[knot] / 2
        return Moments(knot.astype(np.int32), np.stack([np.ones_like(rise), past - rise, rise], -1))

    def between(self, first_day: NDArray[Any], last_day: NDArray[Any]) -> Floats:
        """For each span of days, the weights that turn the rates at the knots into its losses."""
        start, end = (
            np.einsum("nt,ntk->nk", moments.weights, self.terms[moments.knot])
            for moments in (self.at(first_day), self.at(last_day + 1))
        )
        return np.maximum(end - start, 0)
