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
    # Two members of a voice who add losses on one day are adding the same ones.
    by_source = backdated[~is_top].groupby(["cell", "dated", "source"])["units"].sum()
    for cell, added in by_source.groupby(["cell", "dated"]).max().reset_index().groupby("cell"):
        own, running = counts[counts["cell"] == cell], so_far(added["units"].to_numpy())
        held = running[np.searchsorted(added["dated"], own["dated"], side="right")]
        held -= running[np.searchsorted(added["dated"], own["first_day"])]
        dated = own.assign(units=(own["units"] - own["is_running"] * held).clip(lower=0))
        moved = so_far(_spread(to_steps(dated).query("not is_detail"), added, days))
        gained = moved[own["day"] + 1] - moved[own["first_day"]]
        counts.loc[own.index, "units"] = dated["units"] + gained
    return counts


def _spread(steps: pd.DataFrame, added: pd.DataFrame, days: int) -> Floats:
    depth = cover(steps["first_day"], steps["day"], days)
    daily = cover(steps["first_day"], steps["day"], days, steps["count"] / steps["days"])
    daily = daily / depth.clip(1) + 1e-9  # even, if the source has counted nothing yet
    daily[depth == 0] = daily[depth > 0].mean()
    until = added["dated"].clip(1, days).to_numpy()
    growth = added["units"] / so_far(daily)[until]
    return np.asarray(daily * cover(np.zeros(len(added)), until - 1, days, growth))
