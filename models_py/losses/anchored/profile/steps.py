"""Puts claims of every form into one: *steps*, each a cell's count of new losses in a span.

Figures from one first day are a running total, whose differences are steps. A cell's steps are in
its main *track*, unless they only detail days that its running total already holds.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from models_py.losses.anchored.profile.totals import RunningTotal, rounding_unit
from models_py.losses.spans import BOUNDS

SPAN = ["cell", "first_day", "day"]
MOST_RIVALS = 5  # the fullest running totals of a series, against which the others are checked
LATE_DAYS = 7
# A span of n days departs from the trend with a relative variance of about this over n.
DAY_VARIANCE = 20
SHAPELESS = 100.0  # the shrinkage on steps that say nothing of timing


def to_steps(counts: pd.DataFrame) -> pd.DataFrame:
    """From rows of `Design.counts`, in cells and in `units`.

    `before` is the running total that a step adds to, `error` is the SD of its `count`, and
    `persists` says that a later total bears it out. `shrinkage` is the weight of the trend against
    the step.
    """
    figures = _figures(counts).assign(before=0.0, persists=False, shrinkage=0.0)
    figures["error"] = np.hypot(2 * figures["unplaced"], (figures["high"] - figures["low"]) / 4)
    cells = figures.groupby("series")["cell"].nunique()
    is_running = figures.duplicated(["cell", "first_day"], keep=False)
    steps = pd.concat([figures[~is_running], *_differenced(figures[is_running], cells)])
    steps["days"] = steps["day"] - steps["first_day"] + 1

    last_total = steps["day"].where(steps["origin"] == 0).groupby(steps["cell"]).transform("max")
    steps["is_detail"] = (steps["origin"] > 0) & (steps["first_day"] <= last_total)
    steps = steps.sort_values([*SPAN, "origin"]).drop_duplicates(SPAN)
    steps["track"] = steps.groupby(["cell", "is_detail"]).ngroup()
    return steps.sort_values(["track", "first_day", "day"], ignore_index=True)


def _figures(counts: pd.DataFrame) -> pd.DataFrame:
    """One for each cell and span. A range counts by its geometric middle."""
    # A total from after the end may be a revision, which belongs to no day.
    is_late = counts["dated"] > counts["day"]
    same_start = [counts["cell"], counts["first_day"]]
    latest = counts["day"].where(~is_late).groupby(same_start).transform("max")
    first_late = counts["dated"].where(is_late).groupby(same_start).transform("min")
    closes = (counts["dated"] == first_late) & ~(counts["day"] - latest <= LATE_DAYS)
    counts = counts[~is_late | closes].sort_values("units", kind="stable")
    # A voice speaks through its fullest source. Its members may each list different events,
    # though, so one's silence denies nothing.
    is_event = counts["period"] == "event"
    say = counts.groupby(["cell", "source"])["units"].transform("size")
    say = counts.groupby([*SPAN, "source"])["units"].transform("max").where(is_event, say)
    counts = counts[say == say.groupby([counts[name] for name in SPAN]).transform("max")]

    ends = {end: counts["units"].where(counts["bound"] == BOUNDS.index(end)) for end in BOUNDS[1:]}
    figures = (
        counts.assign(log=np.log(counts["units"] + 0.5), is_event=is_event, **ends)
        .groupby(SPAN, as_index=False)
        .agg(
            **{name: (name, "last") for name in ("series", "claim_id", "is_event", "unplaced")},
            **{name: (name, "max") for name in ("is_confirmed", "bound", "source_is_mixed")},
            log=("log", "median"),
            low=("min", "min"),
            high=("max", "max"),
        )
    )
    count = (np.exp(figures.pop("log")) - 0.5).round(4).clip(lower=0)
    is_range = figures["low"] <= figures["high"]
    return figures.assign(
        count=count,
        low=figures["low"].where(is_range, count),
        high=figures["high"].where(is_range, count),
        bound=figures["bound"].where(~is_range, BOUNDS.index("point")),
        origin=figures["first_day"],
    )


def _differenced(figures: pd.DataFrame, cells: pd.Series) -> Iterator[pd.DataFrame]:
    """`cells` is their number in each series."""
    for (series, _), together in figures.groupby(["series", "origin"]):
        by_cell = [own for _, own in together.groupby("cell")]
        totals = [
            RunningTotal.of(own["day"].to_numpy(), own["count"].to_numpy()) for own in by_cell
        ]
        fullest = sorted(totals, key=lambda running: -len(running.day))[:MOST_RIVALS]
        for own, running in zip(by_cell, totals, strict=True):
            rivals = [other for other in fullest if other is not running]
            noise = running.noise(rivals, is_alone=cells[series] == 1)
            yield _rises(own.iloc[running.rows], running, noise)


def _rises(figures: pd.DataFrame, running: RunningTotal, noise: float) -> pd.DataFrame:
    origin = figures["origin"].iloc[0]
    error = rounding_unit(running.total) / 2 + noise * running.total
    error = np.hypot(error, figures["error"].to_numpy())
    # The gap between two claimants' figures is no count of new losses.
    is_shapeless = figures["source_is_mixed"].mean() > 0.5 and not running.is_ledger
    total, stretch = running.smoothed(origin, 2 * error + (np.inf if is_shapeless else 0))
    count, days = np.diff(total, prepend=0).clip(0), np.diff(running.day, prepend=origin - 1)
    # The errors of smoothed steps cancel, so a stretch is judged as a whole.
    rise, length = (np.bincount(stretch, values)[stretch] for values in (count, days))
    size = np.maximum(rise, total[-1] * length / days.sum()) + 1e-9
    return figures.assign(
        first_day=running.day - days + 1,
        count=count,
        low=count * (figures["low"] + 0.5) / (figures["count"] + 0.5),
        high=count * (figures["high"] + 0.5) / (figures["count"] + 0.5),
        before=total - count,
        error=count / 2 if is_shapeless else error,
        shrinkage=SHAPELESS if is_shapeless else 2 * (error / size) ** 2 * length / DAY_VARIANCE,
        persists=running.day < running.day[-1],
    )
