"""Adds a source's counts of new losses up into running totals, so that their form cannot matter."""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.spans import so_far, without_overlaps


def as_totals(counts: pd.DataFrame, steps: pd.DataFrame, shapes: Floats) -> pd.DataFrame:
    """The counts that the model reads. `shapes` is the profile by series and day.

    A count within its own cell's running total only shapes the profile. Later counts are chained
    on to that total if they cover most days, with the gaps filled from the profile. Otherwise they
    stay as they are.
    """
    last_total = counts["day"].where(counts["first_day"] == 0).groupby(counts["cell"])
    is_later = ~(counts["first_day"] <= last_total.transform("max"))
    parts, chained = [counts[counts["first_day"] == 0]], []
    later_steps = steps.query("not is_detail").groupby("cell")
    for cell, later in counts[is_later].groupby("cell"):
        own = later_steps.get_group(cell) if cell in later_steps.groups else steps[:0]
        own = without_overlaps(own)
        if len(own) and 2 * own["days"].sum() > own["day"].max() + 1:
            chained.append(_chained(own, later, so_far(shapes[own["series"].iloc[0]])))
        else:
            parts.append(later)
    return pd.concat([*parts, *chained])


def _chained(steps: pd.DataFrame, like: pd.DataFrame, profile: Floats) -> pd.DataFrame:
    day, first_day = steps["day"].to_numpy(), steps["first_day"].to_numpy()
    covered = np.cumsum(profile[day + 1] - profile[first_day])
    missed = (profile[day + 1] - covered).clip(0) / covered[-1] * steps["count"].sum()
    total, low, high = (steps[name].cumsum() + missed.round(4) for name in ("count", "low", "high"))
    bounds = steps["bound"].unique()
    totals = like.iloc[np.zeros(len(steps), int)].assign(
        **dict.fromkeys(["day", "dated"], day),
        first_day=0,
        is_daily=False,
        units=total.to_numpy(),
        half_range=np.log((high + 0.5) / (low + 0.5)).to_numpy() / 2,
        bound=bounds[0] if len(bounds) == 1 else 0,
        claim=-1,
    )
    return totals[(steps["origin"] > 0).to_numpy()]
