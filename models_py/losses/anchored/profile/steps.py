"""Puts claims of every form into one: steps, each a stream's count of new losses in a span.

Figures counted from one first day, their `origin`, are differenced. A stream's steps are in its
main track, unless they only detail days that its running total or its counts already include.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.anchored.profile.running_totals import RunningTotal, rounding_unit
from models_py.losses.spans import MAXIMUM, MINIMUM, POINT, is_covered, prefix_sums, spread_evenly

SPAN = ["stream", "is_event", "first_day", "day"]
SIZES = ["count", "low", "high"]
MOST_COMPARED_TOTALS = 5  # the longest of a series, against which the others are checked
LATE_DAYS = 7  # a total from after the end is used only if no other is this near the end
SPAN_VARIANCE, LONG_SPAN = 0.1, 100  # of a span about the trend, and less past that many days
FULL_SHRINKAGE = 100.0  # the shrinkage on steps that say nothing of timing


def to_steps(counts: pd.DataFrame) -> pd.DataFrame:
    """From rows of `Design.counts`, in streams and in `units`.

    `before` is the running total that a step adds to, `error` is the SD of its `count`, and
    `persists` says that a later total bears it out. `shrinkage` is the weight of the trend against
    the step.
    """
    figures = _figures(counts).assign(before=0.0, persists=False, shrinkage=0.0)
    figures["error"] = np.hypot(2 * figures["unplaced"], (figures["high"] - figures["low"]) / 4)
    streams = figures.groupby("series")["stream"].nunique()
    is_repeated = figures.duplicated(["stream", "is_event", "first_day"], keep=False)
    steps = pd.concat([figures[~is_repeated], *_differenced(figures[is_repeated], streams)])
    steps = steps.sort_values([*SPAN, "origin"], ignore_index=True).drop_duplicates(SPAN)
    steps = pd.concat([_with_details(own) for _, own in steps.groupby("stream")])
    steps["days"] = steps["day"] - steps["first_day"] + 1
    kind = np.select([~steps["is_detail"], steps["is_event"]], [0, 1], 2)
    steps["track"] = steps.groupby([steps["stream"], kind]).ngroup()
    return steps.sort_values(["track", "first_day", "day"], ignore_index=True)


def _with_details(steps: pd.DataFrame) -> pd.DataFrame:
    """Of one stream. A count that runs past its last total keeps only what came after."""
    counts = steps[~steps["is_event"]]
    totals = counts[counts["origin"] == 0]
    last_total = totals["day"].to_numpy().max(initial=-1)
    is_counted = is_covered(counts, steps["day"].max() + 1)
    is_within = (steps["origin"] > 0) & (steps["day"] <= last_total)
    steps = steps.assign(is_detail=np.where(steps["is_event"], is_counted[steps["day"]], is_within))

    rows = (steps["first_day"] <= last_total) & (steps["day"] > last_total)
    if rows.any():
        running = prefix_sums(spread_evenly(totals, last_total + 1))
        overlap = running[-1] - running[steps["first_day"][rows]]
        steps.loc[rows, SIZES] = steps.loc[rows, SIZES].sub(overlap, axis=0).clip(lower=0)
        steps.loc[rows, "first_day"] = last_total + 1
    return steps


def _figures(counts: pd.DataFrame) -> pd.DataFrame:
    """One for each stream and span. A range counts by its geometric middle."""
    counts = counts.assign(is_event=counts["period"] == "event")
    # A total from after the end may be a revision, which belongs to no day.
    is_late = counts["dated"] > counts["day"]
    same_start = [counts["stream"], counts["first_day"]]
    latest = counts["day"].where(~is_late).groupby(same_start).transform("max")
    first_late = counts["dated"].where(is_late).groupby(same_start).transform("min")
    closes = (counts["dated"] == first_late) & ~(counts["day"] - latest <= LATE_DAYS)
    counts = counts[~is_late | closes].sort_values("units", kind="stable")
    # A voice's figure is that of its source with the most figures, or the most listed losses.
    by_source = counts.groupby(["stream", "is_event", "source"])["units"]
    rank = by_source.transform("sum").where(counts["is_event"], by_source.transform("size"))
    rank += counts["is_event"] * counts.groupby("source").ngroup() * 1e-6  # to break ties
    counts = counts[rank == rank.groupby([counts[name] for name in SPAN]).transform("max")]

    low, high = (counts["units"].where(counts["bound"] == end) for end in (MINIMUM, MAXIMUM))
    counts = counts.assign(log=np.log(counts["units"] + 0.5), low=low, high=high)
    figures = counts.groupby(SPAN, as_index=False).agg(
        dict.fromkeys(["series", "claim_key", "is_running", "unplaced"], "last")
        | dict.fromkeys(["is_confirmed", "bound", "source_is_mixed"], "max")
        | {"log": "median", "low": "min", "high": "max"}
    )
    count = (np.exp(figures.pop("log")) - 0.5).round(4).clip(lower=0)
    is_range = figures["low"] <= figures["high"]
    return figures.assign(
        count=count,
        low=figures["low"].where(is_range, count),
        high=figures["high"].where(is_range, count),
        bound=figures["bound"].where(~is_range, POINT),
        origin=figures["first_day"],
    )


def _differenced(figures: pd.DataFrame, streams: pd.Series) -> Iterator[pd.DataFrame]:
    """The steps of each running total. `streams` counts each series' streams."""
    for (series, _), together in figures.groupby(["series", "origin"]):
        by_stream = [own for _, own in together.groupby("stream")]
        totals = [RunningTotal.of(own) for own in by_stream]
        longest = sorted(totals, key=lambda running: -len(running.day))[:MOST_COMPARED_TOTALS]
        for own, running in zip(by_stream, totals, strict=True):
            rivals = [other for other in longest if other is not running]
            is_alone = streams[series] == 1
            kept = running.without_low_start(rivals)
            error = rounding_unit(kept.total, is_alone) / 2
            error += kept.noise(rivals, is_alone) * kept.total
            yield _rises(own.iloc[kept.rows], kept, error)


def _rises(figures: pd.DataFrame, running: RunningTotal, error: Floats) -> pd.DataFrame:
    """The steps of one running total, once it is smoothed to within its error."""
    origin = figures["origin"].iloc[0]
    error = np.hypot(error, figures["error"].to_numpy())
    # The gap between two speakers' figures is no count of new losses.
    lacks_timing = figures["source_is_mixed"].mean() > 0.5 and not running.is_consistent
    total, segment = running.smoothed(origin, 2 * error + (np.inf if lacks_timing else 0))
    count, days = np.diff(total, prepend=0).clip(0), np.diff(running.day, prepend=origin - 1)
    # The errors of smoothed steps cancel, so a segment is judged as a whole.
    rise, length = (np.bincount(segment, values)[segment] for values in (count, days))
    size = np.maximum(rise, total[-1] * length / days.sum()) + 1e-9
    prior_variance = SPAN_VARIANCE * np.minimum(1, LONG_SPAN / length)
    return figures.assign(
        first_day=running.day - days + 1,
        count=count,
        low=count * (figures["low"] + 0.5) / (figures["count"] + 0.5),
        high=count * (figures["high"] + 0.5) / (figures["count"] + 0.5),
        before=total - count,
        error=count / 2 if lacks_timing else error,
        shrinkage=FULL_SHRINKAGE if lacks_timing else 2 * (error / size) ** 2 / prior_variance,
        persists=running.day < running.day[-1],
    )
