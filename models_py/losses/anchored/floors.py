"""Verified counts as floors: on the total from their date on, and on the days that they cover."""

from bisect import bisect_left

import numpy as np
import pandas as pd

from models_py.losses.spans import BOUNDS, prefix_sums

MOST_REVISED = 0.1
CLAIMANT = ["source", "series"]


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
    floors = floors.assign(is_dated=floors["period"] != "backdated")
    floors = floors.sort_values(["day", "date", "is_dated", "value"])
    # Of a total that restarts, one figure a month is enough.
    month = [*(floors[name] for name in (*CLAIMANT, "first_day")), floors["date"].dt.to_period("M")]
    is_new = floors["is_daily"] | floors["start_date"].notna()
    is_period = is_new & (floors["date"] == floors.groupby(month)["date"].transform("max"))
    floors["period_count"] = floors["value"].where(is_period | floors["is_daily"])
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

    Events add to one another, whatever their days. Backdated losses add to all but the running
    totals that hold them.
    """
    days, most, totals = claims["day"].tolist(), [0.0], []
    late = prefix_sums(claims["value"].where(~claims["is_dated"], 0).to_numpy())
    for row, claim in enumerate(claims.itertuples()):
        before = bisect_left(days, claim.first_day) if claim.is_dated else row
        totals.append(
            claim.value + most[before] + (late[row] - late[before]) * (not claim.is_running)
        )
        most.append(max(most[-1], totals[-1]))
    listed = claims["value"].where(claims["period"].isin(["event", "backdated"]), 0).cumsum()
    return list(np.maximum(totals, listed))
