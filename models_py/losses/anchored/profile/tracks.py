"""A track's steps by day, so that sources which report on different days can be compared."""

from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.spans import BOUNDS, is_covered, prefix_sums, spread_evenly, sum_within

MINOR_SHARE, FEW_REPORTS = 0.2, 20
LEAST_OVERLAP = 0.25  # of a track's days, for another to show how much it sees


class Track:
    def __init__(self, steps: pd.DataFrame, days: int) -> None:
        self.steps, self.voice, self.days = steps, steps["voice"].iloc[0], days
        self.is_list = bool(steps["is_event"].any())
        self.is_minimums = bool((steps["bound"] == BOUNDS.index("min")).all())
        self.is_known, self.daily = is_covered(steps, days), spread_evenly(steps, days)
        self.edges = np.unique(np.r_[0, steps["first_day"], steps["day"] + 1, days])

    @cached_property
    def jump_days(self) -> Floats:
        """How many come before each day."""
        return prefix_sums(is_covered(self.steps[self.steps["is_jump"]], self.days))

    def zero_since(self, day: NDArray[np.int64]) -> NDArray[np.int64]:
        """The first of the days without a loss that lead up to each."""
        nonzero = np.r_[-1, np.flatnonzero(self.daily > 1e-9)]
        return np.asarray(nonzero[np.searchsorted(nonzero, day) - 1] + 1)


def minor_tracks(tracks: list[Track]) -> list[Track]:
    """Those of a series with a few reports, and a small share of what the others count.

    Their silence says nothing of a day.
    """
    daily = np.array([track.daily for track in tracks])
    known = np.array([track.is_known for track in tracks], float)
    counted, shared_days = daily @ known.T, known @ known.T  # by track, on the days of another
    is_rival = shared_days >= LEAST_OVERLAP * shared_days.diagonal()[:, None]
    is_rival &= ~np.eye(len(tracks), dtype=bool)
    is_dwarfed = is_rival & (counted < MINOR_SHARE * counted.T)
    return [
        track
        for track, dwarfing, rivals in zip(tracks, is_dwarfed.sum(1), is_rival.sum(1), strict=True)
        if 2 * dwarfing > rivals and (track.steps["count"] > 0).sum() < FEW_REPORTS
    ]


def exceeded_steps(minor: Track, others: list[Track]) -> pd.Index:
    """The steps that count less than other tracks do on the same days."""
    most = np.max([other.daily for other in others], axis=0)
    return minor.steps.index[minor.steps["count"] < sum_within(minor.steps, most)]
