"""Adds a source's events up into daily counts, and fills in the days that are known to be zeros."""

import numpy as np
import pandas as pd

from models_py.losses.spans import MAXIMUM, MINIMUM, POINT, cover, is_covered, last_covering

LIST = ["cell", "source"]


def daily_counts(claims: pd.DataFrame) -> pd.DataFrame:
    """Rows of `Design.claims`, with each source's events replaced by a count for each day.

    Such a count has the `claim_key` of its largest event. `unplaced` is the part of it that is an
    even share of events that span days. Rows that were made here have a negative index.
    """
    claims, is_event = claims.assign(unplaced=0.0), claims["period"] == "event"
    others = claims[~is_event]
    made = [
        _added_up(events) for _, own in claims[is_event].groupby(LIST) for events in _lists(own)
    ]
    for _, own in others[others["first_covered"].notna()].groupby(LIST):
        for days in _lists(own):
            # A restarted total's other days are those that nothing of its cell counts.
            beside = others[(others["cell"] == own["cell"].iloc[0]) & days["is_running"].any()]
            made.append(_on_days(days, _zero_days(pd.concat([days, beside])), 0.0, POINT))
            made.append(days[days["is_verified"] != own["is_verified"][days.index]])
    if not made:
        return others
    rows = pd.concat(made, ignore_index=True)
    return pd.concat([others, rows.set_axis(-1 - rows.index)])


def _lists(events: pd.DataFrame) -> list[pd.DataFrame]:
    """The verified rows, and all rows if any is unverified. Ranges' tops do not decide."""
    verified = events[events["is_verified"]]
    lows = events[~events["is_range"] | (events["bound"] != MAXIMUM)]
    everything = [] if lows["is_verified"].all() else [events.assign(is_verified=False)]
    return [verified.assign(is_range=False)] * (len(verified) > 0) + everything


def _added_up(events: pd.DataFrame) -> pd.DataFrame:
    """One list's count for each day that it covers, with both ends if that is a range."""
    first_day, day = events["first_day"].to_numpy(), events["day"].to_numpy()
    rate, size = events["value"].to_numpy() / (day - first_day + 1), day.max() + 1
    is_top, is_bottom = (events["is_range"] & (events["bound"] == e) for e in (MAXIMUM, MINIMUM))
    parts = {"low": ~is_top, "high": ~is_bottom, "unplaced": ~is_top & (day > first_day)}
    sums = pd.DataFrame({name: cover(first_day, day, size, rate * p) for name, p in parts.items()})
    largest = last_covering(events, np.argsort(rate, kind="stable"), size)
    names = events[["claim_key", "is_confirmed"]].iloc[largest].reset_index(drop=True)
    sums = sums.round(6).join(names)[largest >= 0]
    exact, ranged = sums.query("low == high"), sums.query("low != high")
    found = [(exact, "low", POINT), (ranged, "low", MINIMUM), (ranged, "high", MAXIMUM)]
    rows = [
        _on_days(events, own.index.to_numpy(), own[end].to_numpy(), bound).assign(
            **{name: own[name].to_numpy() for name in ("unplaced", "claim_key", "is_confirmed")}
        )
        for own, end, bound in found
    ]
    return pd.concat([*rows, _on_days(events, _zero_days(events), 0.0, POINT)])


def _zero_days(claims: pd.DataFrame) -> np.ndarray:
    """The days that are covered, and that no claim includes."""
    known = claims.dropna(subset="first_covered")
    size = int(max(claims["day"].max(), known["last_covered"].to_numpy().max(initial=0))) + 1
    covered = cover(known["first_covered"], known["last_covered"], size)
    return np.flatnonzero((covered > 0) & ~is_covered(claims, size))


def _on_days(
    like: pd.DataFrame, days: np.ndarray, values: np.ndarray | float, bound: int
) -> pd.DataFrame:
    """Daily counts from the source of those claims."""
    return like.iloc[np.zeros(len(days), int)].assign(
        **dict.fromkeys(["first_day", "day", "dated"], days),
        value=values,
        bound=bound,
        is_daily=True,
        is_running=False,
        is_confirmed=False,
    )
