"""Moves backdated losses from the day that they were counted to the days before it."""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses import spans
from models_py.losses.anchored.profile.steps import to_steps


def restate(counts: pd.DataFrame, backdated: pd.DataFrame, days: int) -> pd.DataFrame:
    """The counts as if every loss had been counted on its day.

    Each backdated figure is spread over the earlier days like its source's other losses. A
    running total includes it from its date on, and a count of new losses does not.
    """
    counts = counts.copy()
    is_top = backdated["is_range"] & (backdated["bound"] == spans.MAXIMUM)
    # Two members of a voice who add losses on one day are adding the same ones.
    by_source = backdated[~is_top].groupby(["stream", "dated", "source"])["units"].sum()
    by_day = by_source.groupby(["stream", "dated"]).max().reset_index()
    for stream, added in by_day.groupby("stream"):
        own = counts[counts["stream"] == stream]
        running = spans.prefix_sums(added["units"].to_numpy())
        included = running[np.searchsorted(added["dated"], own["dated"], side="right")]
        included -= running[np.searchsorted(added["dated"], own["first_day"])]
        rest = own.assign(units=(own["units"] - own["is_running"] * included).clip(lower=0))
        moved = _in_proportion(to_steps(rest).query("not is_detail"), added, days)
        counts.loc[own.index, "units"] = rest["units"] + spans.sum_within(own, moved)
    return counts


def _in_proportion(steps: pd.DataFrame, added: pd.DataFrame, days: int) -> Floats:
    """The added losses by day, each figure's in proportion to the steps before its date."""
    is_known = spans.is_covered(steps, days)
    daily = spans.spread_evenly(steps, days) + 1e-9  # even, if the source has counted nothing yet
    daily[~is_known] = daily[is_known].mean()
    until = added["dated"].clip(1, days).to_numpy()
    growth = added["units"] / spans.prefix_sums(daily)[until]
    return np.asarray(daily * spans.cover(np.zeros(len(added)), until - 1, days, growth))
