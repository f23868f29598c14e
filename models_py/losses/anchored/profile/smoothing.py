"""Smooths daily losses into a trend, which fills the days that no step resolves."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from models_py.arrays import Floats
from models_py.losses.anchored.spline import LinearSpline

LEAST_TREND = 0.02  # as a share of the mean rate
SMOOTHING = 20  # days of evidence that weigh as much as the step from one knot to the next
NEARBY_DAYS = 3
WINSOR_LIMIT = 5  # a massacre counts as at most this many ordinary or heavy days
TREND_WEIGHT = 0.05  # against 1 for a full run of known days


def shared_trend(
    daily: Floats, is_known: NDArray[np.bool_], resolved: Floats, spline: LinearSpline
) -> Floats:
    """By day: the rises and falls that the leaves have in common, where they are resolved.

    A leaf's own are taken to be as large as the shared ones, so a few leaves say little.
    """
    weights = np.minimum(resolved[:, 1:], resolved[:, :-1])
    steps = np.diff(_log_trends(daily, is_known, spline))
    steps = (steps * weights).sum(axis=0) / (1 + weights.sum(axis=0))
    return np.asarray(np.exp(spline.basis @ np.r_[0, steps.cumsum()]))


def own_trends(daily: Floats, is_known: NDArray[np.bool_], spline: LinearSpline) -> Floats:
    """By leaf and day. Each stays level past its known days."""
    return np.asarray(np.exp(_log_trends(daily, is_known, spline) @ spline.basis.T))


def _log_trends(daily: Floats, is_known: NDArray[np.bool_], spline: LinearSpline) -> Floats:
    return np.array([_log_trend(*leaf, spline) for leaf in zip(daily, is_known, strict=True)])


def _log_trend(daily: Floats, is_known: NDArray[np.bool_], spline: LinearSpline) -> Floats:
    """At the knots: a first-order Whittaker smoother of the log local means of the known days."""
    if not is_known.any():
        return np.full(len(spline.knots), np.log(daily.mean()))
    weights, daily = spline.basis[is_known], daily[is_known]
    heavy = np.quantile(daily[daily >= LEAST_TREND * daily.mean()], 0.95)
    daily = np.minimum(daily, WINSOR_LIMIT * heavy)
    size, mean = weights.sum(axis=0), daily.mean()
    local = np.log(daily @ weights / size.clip(1e-9) / mean + LEAST_TREND)
    steps = np.diff(np.eye(len(size)), axis=0)
    return np.log(mean) + np.linalg.solve(np.diag(size) + SMOOTHING * steps.T @ steps, size * local)


def local_rate(daily: Floats, is_known: NDArray[np.bool_], trend: Floats) -> Floats:
    """The trend, times a Gaussian kernel average of the known days' ratios to it."""
    departure = np.where(is_known, np.minimum(daily / trend, WINSOR_LIMIT), 0)
    near, weight = (
        gaussian_filter1d(values, NEARBY_DAYS, mode="constant") + TREND_WEIGHT
        for values in (departure, is_known.astype(float))
    )
    return np.asarray(trend * near / weight)
