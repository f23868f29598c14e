"""Spans of days. Days count from 0, and a span includes both of its ends."""

from typing import Any

import numpy as np
import pandas as pd

from models_py.arrays import Floats

BOUNDS = ("point", "min", "max")  # what a claim says of the losses in its span


def cover(first_day: Any, day: Any, days: int, weights: Any = None) -> Floats:
    """For each day, the summed weights of the spans that include it."""
    opening, closing = (
        np.bincount(np.asarray(ends, np.intp), weights, days + 1) for ends in (first_day, day + 1)
    )
    return np.maximum(np.cumsum(opening - closing)[:days], 0).astype(float)


def so_far(daily: Floats) -> Floats:
    """Along the last axis: the total before each day, and after the last."""
    return np.concatenate([np.zeros((*daily.shape[:-1], 1)), daily.cumsum(axis=-1)], axis=-1)


def without_overlaps(spans: pd.DataFrame) -> pd.DataFrame:
    """Keeps the earliest and longest spans that it can, in order."""
    spans = spans.sort_values(["first_day", "day"], ascending=[True, False])
    kept, end = [], -1
    for row, (first_day, day) in enumerate(zip(spans["first_day"], spans["day"], strict=True)):
        if first_day > end:
            kept.append(row)
            end = day
    return spans.iloc[kept]
