"""Moves backdated losses from the day that they were counted to the days before it."""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.anchored.profile.steps import to_steps
from models_py.losses.spans import BOUNDS, cover, so_far


def restate(counts: pd.DataFrame, backdated: pd.DataFrame, days: int) -> pd.DataFrame:
    """The counts as if every loss had been counted on its day.

    Each backdated figure is spread over the earlier days like its source's other losses. A
    running total holds it from its date on, and a count of new losses does not hold it.
    """
    counts = counts.copy()
    is_top = backdated["is_range"] & (backdated["bound"] == BOUNDS.index("max"))
    for cell, added in backdated[~is_top].sort_values("dated").groupby("cell"):
        own = counts[counts["cell"] == cell]
        is_total = (own["period"] == "cumulative") & own["start_date"].isna()
        held = so_far(added["units"].to_numpy())[
            np.searchsorted(added["dated"], own["dated"], side="right")
        ]
        dated = own.assign(units=(own["units"] - is_total * held).clip(lower=0))
        moved = so_far(_spread(to_steps(dated).query("not is_detail"), added, days))
        gained = moved[own["day"] + 1] - moved[own["first_day"]]
        counts.loc[own.index, "units"] = dated["units"] + gained
    return counts


def _spread(steps: pd.DataFrame, added: pd.DataFrame, days: int) -> Floats:
    rate = steps["count"] / steps["days"] + 1e-9  # even, if the source has counted nothing yet
    daily = cover(steps["first_day"], steps["day"], days, rate)
    until = added["dated"].clip(steps["first_day"].min() + 1, days).to_numpy()
    growth = added["units"] / so_far(daily)[until]
    return daily * cover(np.zeros(len(added)), until - 1, days, growth)
