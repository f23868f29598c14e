"""Arithmetic on spans: rows with a `first_day` and a `day`, counted from 0, and both included."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats

BOUNDS = ("point", "min", "max")  # what a claim says of the losses in its span
POINT, MINIMUM, MAXIMUM = range(3)  # their positions


def cover(first_day: Any, day: Any, days: int, weights: Any = None) -> Floats:
    """For each day, the summed weights of the spans that include it."""
    opening, closing = (
        np.bincount(np.asarray(ends, np.intp), weights, days + 1) for ends in (first_day, day + 1)
    )
    return np.maximum(np.cumsum(opening - closing)[:days], 0).astype(float)


def is_covered(spans: pd.DataFrame, days: int) -> NDArray[np.bool_]:
    return cover(spans["first_day"], spans["day"], days) > 0


def spread_evenly(spans: pd.DataFrame, days: int) -> Floats:
    """Each span's `count`, shared equally by its days. Where spans overlap, it is their mean."""
    first_day, day = spans["first_day"], spans["day"]
    rates = cover(first_day, day, days, spans["count"] / (day - first_day + 1))
    return rates / cover(first_day, day, days).clip(1)


def last_covering(spans: pd.DataFrame, order: NDArray[np.intp], days: int) -> NDArray[np.intp]:
    """For each day, the position of the last span in `order` that includes it, or -1."""
    found = np.full(days, -1)
    first_day, day = spans["first_day"].to_numpy(), spans["day"].to_numpy()
    for row in order:
        found[first_day[row] : day[row] + 1] = row
    return found


def prefix_sums(daily: NDArray[Any]) -> Floats:
    """Along the last axis: the total before each day, and after the last."""
    return np.concatenate([np.zeros((*daily.shape[:-1], 1)), daily.cumsum(axis=-1)], axis=-1)


def sum_within(spans: pd.DataFrame, daily: NDArray[Any]) -> Floats:
    """For each span, the sum of its days' values."""
    running = prefix_sums(daily)
    return running[spans["day"] + 1] - running[spans["first_day"]]


def without_overlaps(spans: pd.DataFrame) -> pd.DataFrame:
    """Keeps the earliest and longest spans that it can, in order."""
    spans = spans.sort_values(["first_day", "day"], ascending=[True, False])
    kept, end = [], -1
    for row, (first_day, day) in enumerate(zip(spans["first_day"], spans["day"], strict=True)):
        if first_day > end:
            kept.append(row)
            end = day
    return spans.iloc[kept]
