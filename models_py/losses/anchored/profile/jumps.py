"""Tells a burst of losses from a typo, by what other sources say of the same days."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.spans import cover, so_far

NEIGHBOURS = 4  # steps on each side
JUMP_FACTOR, JUMP_MARGIN = 3, 20  # times the usual rate, plus losses
DELAY = 3  # days by which two sources may differ in dating a loss
LONGEST_SILENCE = 14  # days that a source may catch up on
DENIAL_FACTOR, EXAGGERATION = 2, 5  # over a rival that shows no jump, and over those that do
TOTAL_RISE = 0.5  # a latest total that rises by less is no slip of the pen
LARGE_SHARE = 0.05  # of its source's losses


def judge_jumps(steps: pd.DataFrame, cells: pd.DataFrame, days: int, unit: float) -> pd.DataFrame:
    """Adds `verdict`: confirmed, denied or unconfirmed for a jump, and empty for any other step.

    A step `is_overruled` if it misses a jump that stands, and that is verified or vouched for.
    """
    rate = steps["count"] / steps["days"]
    nearby = rate.groupby(steps["track"]).rolling(2 * NEIGHBOURS + 1, center=True, min_periods=1)
    usual = nearby.quantile(0.5, interpolation="lower").droplevel(0) * steps["days"]
    whole = steps.groupby("track")["count"].transform("sum")
    steps = steps.assign(
        is_jump=steps["count"] > JUMP_FACTOR * usual + JUMP_MARGIN / unit,
        is_large=(steps["count"] - usual > LARGE_SHARE * whole) & (steps["shrinkage"] < 1),
        voice=cells["voice"].to_numpy()[steps["cell"]],
        is_vouched=steps["is_confirmed"] | cells["is_verified"].to_numpy()[steps["cell"]],
        verdict="",
        is_overruled=False,
    )
    for _, series in steps.groupby("series"):
        if not series["is_jump"].any():
            continue
        tracks = [Track(own, days) for _, own in series.groupby("track")]
        for track in tracks:
            if track.jumps.empty:
                continue
            rivals = [other for other in tracks if other.voice != track.voice]
            verdicts, is_contested = _verdicts(track, rivals, unit)
            steps.loc[track.jumps.index, "verdict"] = verdicts
            proven = track.jumps[is_contested & (verdicts == "confirmed")].query("is_vouched")
            for first_day, day in proven[["first_day", "day"]].to_numpy():
                misses = (series["first_day"] <= day) & (series["day"] >= first_day)
                steps.loc[
                    series.index[misses & (series["voice"] != track.voice)], "is_overruled"
                ] = True
    return steps.drop(columns=["is_jump", "is_vouched", "voice"])


class Track:
    """Steps, by day."""

    def __init__(self, steps: pd.DataFrame, days: int) -> None:
        def by_day(own: pd.DataFrame, weights: pd.Series | None = None) -> Floats:
            return cover(own["first_day"], own["day"], days, weights)

        self.voice, self.jumps = steps["voice"].iloc[0], steps[steps["is_jump"]]
        self.is_list = bool(steps["is_event"].any())
        depth = by_day(steps)
        self.is_known = depth > 0
        self.daily = by_day(steps, steps["count"] / steps["days"]) / depth.clip(1)
        self.jump_days = so_far(by_day(self.jumps))
        self.edges = np.unique(np.r_[0, steps["first_day"], steps["day"] + 1, days])

    def silent_since(self, day: NDArray[np.int64]) -> NDArray[np.int64]:
        """The first of the days without a loss that lead up to each."""
        spoken = np.r_[-1, np.flatnonzero(self.daily > 1e-9)]
        return np.maximum(spoken[np.searchsorted(spoken, day) - 1] + 1, day - LONGEST_SILENCE)


def _verdicts(
    track: Track, rivals: list[Track], unit: float
) -> tuple[NDArray[np.str_], NDArray[np.bool_]]:
    """Also whether every rival that knows a jump's days denies it."""
    jumps = track.jumps
    compared = np.array([_compare(track, rival, unit) for rival in rivals])
    knows, jumps_too, ratio = compared.reshape(len(rivals), 3, len(jumps)).transpose(1, 0, 2)
    knows, jumps_too = knows > 0, jumps_too > 0
    # Where one rival shows a smaller jump, the slip may be its own.
    limit = np.where(knows.sum(axis=0) > 1, EXAGGERATION, np.inf)
    denies = knows & (ratio > np.where(jumps_too, limit, DENIAL_FACTOR))
    is_confirmed = jumps["is_confirmed"] | jumps["persists"] | (jumps_too & ~denies).any(axis=0)
    is_confirmed |= jumps["count"] <= TOTAL_RISE * jumps["before"]
    is_denied = denies.any(axis=0) & (denies == knows).all(axis=0)
    return np.select([is_confirmed, is_denied], ["confirmed", "denied"], "unconfirmed"), is_denied


def _compare(track: Track, rival: Track, unit: float) -> Floats:
    """For each jump: whether the rival knows its days, whether it jumps too, and their ratio.

    The ratio is of their counts around those days, against what it is on all other days.
    """
    days = len(track.daily)
    first_day, day = track.jumps[["first_day", "day"]].to_numpy().T
    known = so_far(rival.is_known.astype(float))
    near = (first_day - 1).clip(0), (day + 2).clip(max=days)
    knows = known[near[1]] - known[near[0]] == near[1] - near[0]
    if rival.is_list:  # no list holds every small event
        knows &= track.jumps["is_large"].to_numpy()

    start, end = (track.silent_since(first_day) - DELAY).clip(0), (day + 1 + DELAY).clip(max=days)
    jumps_too = rival.jump_days[end] > rival.jump_days[start]
    start = rival.edges[np.searchsorted(rival.edges, start, side="right") - 1]
    end = rival.edges[np.searchsorted(rival.edges, end)]
    margin, is_shared = JUMP_MARGIN / unit, track.is_known & rival.is_known
    own, other = (so_far(each.daily * is_shared) for each in (track, rival))
    own_near, other_near = own[end] - own[start], other[end] - other[start]
    knows &= other[-1] - other_near > margin  # or nothing shows how the two usually compare
    usual = (own[-1] - own_near + margin) / (other[-1] - other_near + margin)
    # A neighbour's typo is no reason to doubt this jump.
    own_near = np.minimum(own_near, track.jumps["count"].to_numpy() + usual * other_near)
    return np.array([knows, jumps_too, (own_near - margin) / (usual * other_near + 1e-9)], float)
