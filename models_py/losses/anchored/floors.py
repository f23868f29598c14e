"""Verified counts as floors: from its date on, a total cannot be under one."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.timeline import Moments, Timeline
from models_py.losses.design import BOUNDS

MOST_REVISED = 0.1
BAND = 0.02  # floors this close, in logs, are enforced as one: the highest, from the earliest day
CLAIMANT = ["source", "series"]


def find_floors(claims: pd.DataFrame) -> pd.DataFrame:
    """The rows of `Design.claims` that are floors, each with the `value` verified by its day."""
    verified = claims[
        claims["is_verified"] & ~claims["is_spike"] & (claims["bound"] != BOUNDS.index("max"))
    ].sort_values(["day", "date", "value"])
    floors = verified[~_is_revised_down(verified)].copy()
    for _, own in floors.groupby(CLAIMANT):
        floors.loc[own.index, "value"] = _added_up(own)
    return floors[floors["value"] > 0]


def _is_revised_down(claims: pd.DataFrame) -> pd.Series:
    """By a figure of the same day or later. A lower minimum does not revise an exact count."""
    same_start, is_point = [*CLAIMANT, "first_day"], claims["bound"] == BOUNDS.index("point")
    figures = claims.assign(point=claims["value"].where(is_point, np.inf))
    lowest = figures.groupby([*same_start, "date"])[["point", "value"]].min()
    since = claims[[*same_start, "date"]].join(
        lowest[::-1].groupby(same_start).cummin(), on=[*same_start, "date"]
    )
    return since["point"].where(is_point, since["value"]) < (1 - MOST_REVISED) * claims["value"]


def _added_up(claims: pd.DataFrame) -> list[float]:
    """A count over a span adds to the most that its source had verified before that span."""
    days, most, totals = claims["day"].tolist(), [0.0], []
    for first_day, value in zip(claims["first_day"], claims["value"], strict=True):
        totals.append(value + most[bisect_left(days, first_day)])
        most.append(max(most[-1], totals[-1]))
    return totals


class Floors(NamedTuple):
    """By family and floor. A family with fewer is padded with floors of 0."""

    series: NDArray[np.int32]
    moments: Moments
    log_count: Floats

    @classmethod
    def of(
        cls, floors: pd.DataFrame, hierarchy: Hierarchy, timeline: Timeline, unit: float
    ) -> "Floors":
        rising = floors.sort_values("day").assign(log_count=lambda f: np.log(f["value"] / unit))
        rising["log_count"] = rising.groupby("series")["log_count"].cummax()
        bands = rising.groupby(["series", rising["log_count"] // BAND])
        kept = bands.agg(day=("day", "min"), highest=("log_count", "max")).reset_index("series")
        family = hierarchy.series["family"].to_numpy()[kept["series"]]
        place = family, kept.groupby(family).cumcount().to_numpy()
        # Rounding the width up lets like studies share one compiled program.
        shape = hierarchy.leaf_family[-1] + 1, -(-(place[1].max(initial=-1) + 1) // 16) * 16
        series, day, log_count = np.zeros(shape, np.int32), np.zeros(shape), np.full(shape, -200.0)
        series[place], day[place], log_count[place] = kept["series"], kept["day"], kept["highest"]
        return cls(series, timeline.at(day + 1), log_count)
