"""The floors that can raise a family's level. `days.py` meets the others by moving losses."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.profile.jumps import DELAY
from models_py.losses.anchored.timeline import Integrals, Totals
from models_py.losses.spans import prefix_sums

LEAST_SHARE = 0.05  # of the series' highest floor
SHORTEST_PERIOD = 90  # days
BAND = 0.02  # in logs; the highest of each band stands for it
MOST_OUT_OF_STEP = 3  # times the level that the highest floor needs


def choose_floors(floors: pd.DataFrame, shapes: Floats, unit: float) -> pd.DataFrame:
    """Large floors, on totals or long periods, that are in step with the profile.

    Any other that is not met shows that sources date losses differently, not that there were more.
    """
    highest = floors.groupby("series")["value"].transform("max")
    totals = floors[floors["value"] >= LEAST_SHARE * highest].assign(first_day=0)
    totals = totals.sort_values(["value", "day"], ascending=[False, True])
    totals = totals.groupby(["series", np.log(totals["value"] / unit) // BAND]).head(1)
    totals = totals.assign(day=(totals["day"] + DELAY).clip(upper=shapes.shape[1] - 1))
    is_long = floors["day"] - floors["first_day"] + 1 >= SHORTEST_PERIOD
    periods = floors[is_long & (floors["period_count"] >= LEAST_SHARE * highest)]
    large = pd.concat([totals, periods.assign(value=periods["period_count"])], ignore_index=True)

    running, series = prefix_sums(shapes), large["series"]
    level = large["value"] / (
        running[series, large["day"] + 1] - running[series, large["first_day"]]
    )
    return large[level <= MOST_OUT_OF_STEP * level.groupby(series).transform("first")]


class Floors(NamedTuple):
    """By family and floor. A family with fewer is padded with floors of 0."""

    start: Totals
    end: Totals
    log_count: Floats

    @classmethod
    def of(
        cls, chosen: pd.DataFrame, hierarchy: Hierarchy, integrals: Integrals, unit: float
    ) -> "Floors":
        family = hierarchy.series["family"].to_numpy()[chosen["series"]]
        place = family, chosen.groupby(family).cumcount().to_numpy()
        # Rounding the width up lets like studies share one compiled program.
        shape = hierarchy.leaf_family[-1] + 1, -(-(place[1].max(initial=-1) + 1) // 16) * 16
        series, start, end = np.zeros((3, *shape), int)
        log_count = np.full(shape, -200.0)
        series[place], log_count[place] = chosen["series"], np.log(chosen["value"] / unit)
        start[place], end[place] = chosen["first_day"], chosen["day"] + 1
        return cls(integrals.before(series, start), integrals.before(series, end), log_count)
