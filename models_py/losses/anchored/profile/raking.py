"""Reconciles steps into daily losses, by raking: a weighted iterative proportional fitting.

Each track has a bias of its own, so only its shape counts. Where tracks differ, the result is their
weighted mean. It keeps the shape that it started from within a step that nothing splits, and
stays nearer to it the noisier the steps are.
"""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.spans import cover, prefix_sums

ITERATIONS = 60
USUAL_VARIANCE = 0.1  # of the log of a step that is free of rounding and noise
MOST_STEP_VARIANCE = 100  # keeps every weight over the rounding error of their sums
FEWEST_DAYS = 10  # to show a track's own bias
MOST_SCATTERED = 0.9  # of the losses that other tracks count, for a track whose bias is unknown
LEAST_PART = 0.25  # of its usual share of its family, for a part that is only a remainder
LEAST_RATE = 1e-9


class Raking:
    """Arrays of losses are by leaf and day. `steps` also have their streams' `prior_mean`."""

    def __init__(self, steps: pd.DataFrame, hierarchy: Hierarchy, days: int) -> None:
        sums, families = hierarchy.sums, hierarchy.leaf_family
        self.same_family = (families[:, None] == families).astype(float)
        series, row = np.unique(steps["series"], return_inverse=True)
        self.sums, self.days = sums[series], days
        self.count, self.track = steps["count"].to_numpy(), pd.factorize(steps["track"])[0]
        self.first, self.last = (
            row * (days + 1) + steps[end].to_numpy() for end in ("first_day", "day")
        )
        tracks = steps.groupby(self.track)
        size = tracks["count"].transform("sum") / tracks["days"].transform("sum") * steps["days"]
        size = np.maximum(size, steps["count"]) + LEAST_RATE
        # Shorter steps have more say on timing.
        variance = USUAL_VARIANCE + (steps["error"] / size) ** 2
        variance = variance.clip(upper=MOST_STEP_VARIANCE)
        self.weight = (1 / variance / np.sqrt(steps["days"])).to_numpy()
        self.is_known = self._by_day(np.ones(len(steps))) > 0.5
        is_of_leaf = sums[steps["series"]].sum(axis=1) == 1
        self.is_remainder = self.is_known & (self._by_day(is_of_leaf) < 0.5)
        self.all_weight = np.where(self.is_known, self._by_day(self.weight), 1)
        self.shrinkage = self._by_day(self.weight * steps["shrinkage"].to_numpy()) / self.all_weight

        self.prior_bias = np.exp(tracks["prior_mean"].first().to_numpy())
        self.claimed, self.leaves = tracks["count"].sum().to_numpy(), sums[tracks["series"].first()]
        is_scattered = _is_scattered(steps).groupby(self.track).all().to_numpy()
        self.has_bias = ~is_scattered & (self.claimed > 0)
        self.track_row = np.searchsorted(series, tracks["series"].first())
        self.is_comparable = np.isin(self.track_row, self.track_row[self.has_bias])
        first_tracks = pd.Series(self.track, steps.index).groupby(steps["stream"]).transform("min")
        self.main_track = first_tracks.groupby(self.track).first().to_numpy()

    def fit(self, start: Floats) -> Floats:
        daily = start
        for _ in range(ITERATIONS):
            ratio, levels = self._ratios(daily)
            # Only the shape of `start` counts.
            start = start * (daily.sum(axis=1) / start.sum(axis=1))[:, None]
            daily = (daily * self._mean(ratio) + self.shrinkage * start) / (1 + self.shrinkage)
            daily = np.maximum(daily * levels[:, None], LEAST_RATE)
            daily = np.maximum(daily, self._least(daily))
        return daily

    def disagreement(self, daily: Floats) -> Floats:
        """The weighted variance of the steps about a fit, relative to its square."""
        ratio = self._ratios(daily)[0]
        return (self._mean(ratio**2) - self._mean(ratio) ** 2).clip(0)

    def _ratios(self, daily: Floats) -> tuple[Floats, Floats]:
        """Each step over its fitted count, and the factor on each leaf that centres the biases."""
        running = prefix_sums(self.sums @ daily).ravel()
        fitted = np.maximum(running[self.last + 1] - running[self.first], LEAST_RATE)
        own = self.claimed / np.bincount(self.track, fitted)
        wholes = running.reshape(-1, self.days + 1)[self.track_row, -1]
        least = self.is_comparable * self.claimed / (MOST_SCATTERED * wholes)
        own = np.where(self.has_bias, own, np.maximum(self.prior_bias, least))
        bias = np.where(self.has_bias, own, own[self.main_track])
        leaves = self.leaves[self.has_bias]
        levels = np.log(own / self.prior_bias)[self.has_bias] @ leaves / leaves.sum(axis=0).clip(1)
        return np.minimum(self.count / bias[self.track] / fitted, 1e4), np.exp(levels)

    def _least(self, daily: Floats) -> Floats:
        """A lower bound on a whole less its parts, which errors could empty for months."""
        family = self.same_family @ daily
        mean = family.mean(axis=1, keepdims=True)
        share = daily.mean(axis=1, keepdims=True) / mean
        return np.asarray(self.is_remainder * LEAST_PART * share * np.minimum(family, mean))

    def _mean(self, values: Floats) -> Floats:
        return np.where(self.is_known, self._by_day(self.weight * values) / self.all_weight, 1)

    def _by_day(self, values: Floats) -> Floats:
        """For each leaf and day, the sum of the values of the steps that include it."""
        size = len(self.sums) * (self.days + 1)
        by_series = cover(self.first, self.last, size, values).reshape(-1, self.days + 1)
        return self.sums.T @ by_series[:, :-1]


def _is_scattered(steps: pd.DataFrame) -> pd.Series:
    """One span or a few days, perhaps reported because they stood out, cannot reveal a bias."""
    tracks = steps.groupby("track")
    covered = tracks["days"].transform("sum")
    extent = tracks["day"].transform("max") - tracks["first_day"].transform("min") + 1
    is_from_start = (steps["origin"] == 0) & (steps["day"] > 0)
    is_few = (covered < FEWEST_DAYS) | (tracks["day"].transform("size") == 1)
    return ~is_from_start & (is_few | (2 * covered < extent))
