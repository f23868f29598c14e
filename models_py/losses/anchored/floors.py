"""Verified counts as floors: on the total from their date on, and on the days that they cover."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.profile.jumps import DELAY
from models_py.losses.anchored.timeline import Integrals, Totals
from models_py.losses.spans import BOUNDS

MOST_REVISED = 0.1
CLAIMANT = ["source", "series"]
# The floors that can raise the level. The others are met by moving losses between days.
LEAST_SHARE = 0.05  # of the series' highest
SHORTEST_PERIOD = 90  # days
BAND = 0.02  # in logs; the highest of each band stands for it


def find_floors(claims: pd.DataFrame) -> pd.DataFrame:
    """The rows of `Design.claims` that are floors, each with the `value` verified by its day.

    `period_count` is the floor on the row's own days, if it counts new losses.
    """
    verified = claims[claims["is_verified"] & (claims["bound"] != BOUNDS.index("max"))]
    verified = verified.sort_values(["day", "date", "value"])
    adds_up = verified["period"].isin(["event", "backdated"])
    same_days = [*CLAIMANT, "period", "first_day", "day"]
    sums = verified[adds_up].groupby(same_days)["value"].transform("sum")
    incidents = verified[adds_up].assign(value=sums).drop_duplicates(same_days)

    figures = verified[~adds_up]
    figures = figures[~figures["is_spike"] | _is_latest(figures)]
    floors = pd.concat([figures[~_is_revised_down(figures)], incidents])
    floors = floors.sort_values(["day", "date", "value"])
    is_new = floors["is_daily"] | floors["start_date"].notna()
    floors["period_count"] = floors["value"].where(is_new & _is_latest(floors) | floors["is_daily"])
    for _, own in floors.groupby(CLAIMANT):
        floors.loc[own.index, "value"] = _added_up(own)
    return floors[floors["value"] > 0]


def _is_latest(claims: pd.DataFrame) -> pd.Series:
    """Of its source's figures from the same first day. Only those can take it back."""
    return claims["date"] == claims.groupby([*CLAIMANT, "first_day"])["date"].transform("max")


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
    """A count over a span adds to the most that its source had verified before that span.

    Events add to one another, whatever their days. Backdated losses add to all but a running
    total of their own day, which holds them.
    """
    days, most, totals = claims["day"].tolist(), [0.0], []
    listed = claims["value"].where(claims["period"].isin(["event", "backdated"]), 0).cumsum()
    is_total = (claims["period"] == "cumulative") & claims["start_date"].isna()
    is_backdated = claims["period"] == "backdated"
    late = claims["value"].where(is_backdated & ~is_total.any(), 0).cumsum()
    dated = claims["value"].where(~is_backdated, 0)
    for first_day, value in zip(claims["first_day"], dated, strict=True):
        totals.append(value + most[bisect_left(days, first_day)])
        most.append(max(most[-1], totals[-1]))
    return list(np.maximum(np.where(is_backdated, most[1:], totals) + late, listed))


class Floors(NamedTuple):
    """By family and floor. A family with fewer is padded with floors of 0."""

    start: Totals
    end: Totals
    log_count: Floats

    @classmethod
    def of(
        cls, floors: pd.DataFrame, hierarchy: Hierarchy, integrals: Integrals, unit: float
    ) -> "Floors":
        highest = floors.groupby("series")["value"].transform("max")
        totals = floors[floors["value"] >= LEAST_SHARE * highest].assign(first_day=0)
        totals = totals.sort_values(["value", "day"], ascending=[False, True])
        totals = totals.groupby(["series", np.log(totals["value"] / unit) // BAND]).head(1)
        is_long = floors["day"] - floors["first_day"] + 1 >= SHORTEST_PERIOD
        periods = floors[is_long & (floors["period_count"] >= LEAST_SHARE * highest)]
        kept = pd.concat([totals, periods.assign(value=periods["period_count"])], ignore_index=True)

        family = hierarchy.series["family"].to_numpy()[kept["series"]]
        place = family, kept.groupby(family).cumcount().to_numpy()
        # Rounding the width up lets like studies share one compiled program.
        shape = hierarchy.leaf_family[-1] + 1, -(-(place[1].max(initial=-1) + 1) // 16) * 16
        series, start, end = np.zeros((3, *shape), int)
        log_count = np.full(shape, -200.0)
        series[place], log_count[place] = kept["series"], np.log(kept["value"] / unit)
        # Other sources may date a burst a little later, which is no reason to raise the level.
        grace = DELAY * (kept["first_day"] == 0)
        start[place] = kept["first_day"]
        end[place] = (kept["day"] + 1 + grace).clip(upper=integrals.shape.shape[1])
        return cls(integrals.before(series, start), integrals.before(series, end), log_count)
