"""Verified counts as floors: from its date on, a total cannot be under one."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.timeline import Floats, Moments, Timeline
from models_py.losses.design import BOUNDS

MOST_REVISED = 0.1
BAND = 0.02  # floors this close, in logs, are enforced as one: the highest, from the earliest day
CLAIMANT = ["source", "series"]


def find_floors(claims: pd.DataFrame) -> pd.DataFrame:
    """The rows of `Design.claims` that are floors. A source's daily counts are added up."""
    verified = claims[
        claims["is_verified"] & ~claims["is_spike"] & (claims["bound"] != BOUNDS.index("max"))
    ].sort_values(["date", "value"])
    days = verified[verified["is_daily"]].drop_duplicates([*CLAIMANT, "day"])
    days = days.assign(value=days.groupby(CLAIMANT)["value"].cumsum())

    totals = verified[~verified["is_daily"]]
    same_span = [*CLAIMANT, "first_day"]
    highest = totals.groupby([*same_span, "date"])["value"].max()
    lowest_since = highest[::-1].groupby(same_span).cummin().rename("lowest_since")
    totals = totals.join(lowest_since, on=[*same_span, "date"])
    totals = totals[totals["lowest_since"] >= (1 - MOST_REVISED) * totals["value"]]
    floors = pd.concat([totals, days])
    return floors[floors["value"] > 0]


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
