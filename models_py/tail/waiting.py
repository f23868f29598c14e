"""Intervals for the mean gap between wars."""

import numpy as np
import pyarrow as pa
from scipy.special import gammaincinv


def with_mean_gap_intervals(waits: pa.Table) -> pa.Table:
    """Exact for exponential gaps, given `n` wars and their `mean_gap`. A mean of 0 gets none."""
    gaps, mean = waits["n"].to_numpy() - 1, waits["mean_gap"].to_numpy()
    for name, share in (("lower", 0.975), ("upper", 0.025)):
        end = np.where(mean > 0, mean * gaps / gammaincinv(gaps, share), np.nan)
        waits = waits.append_column(f"mean_gap_{name}", pa.array(end, from_pandas=True))
    return waits
