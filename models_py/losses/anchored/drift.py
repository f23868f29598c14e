"""How a stream's log bias deviates from its stance: an Ornstein-Uhlenbeck process, and two trends.

The process runs in the log of time: a running total can swing in a war's first days, and hardly at
all in a week of its third year. It also moves at a burst, which a source may miss or inflate.
The trends, one steady and one early, are in the share of the losses so far. Both end at 0 on the
family's last claim, so a stance is the expected bias of the latest total.
"""

from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array

from models_py.arrays import Floats
from models_py.losses.anchored import priors

FURTHEST_SHARE = 2  # in predicting later claims, the steady trend goes on until the total doubles


class Clock(NamedTuple):
    """The process's two measures of time, in logs: at a claim, or elapsed between two."""

    days: Any
    losses: Any  # as the profile has them

    def variance(self, drift: Any) -> Any:
        """Of the change in a bias over this interval, before mean reversion."""
        burst = (abs(self.losses) - abs(self.days)).clip(0)
        return drift**2 * abs(self.days) + (priors.BURST_DRIFT * burst) ** 2

    def autocorrelation(self, drift: Array, spread: Array) -> Array:
        """Over this interval. `spread` is the stationary SD."""
        return jnp.exp(-0.5 * self.variance(drift) / spread**2)

    def covariance(self, drift: float, spread: float) -> Floats:
        """Between the process at each of these times, which are in order."""
        elapsed = Clock(*np.diff(self, prepend=0)).variance(drift).cumsum()
        return spread**2 * np.exp(-0.5 * np.abs(elapsed[:, None] - elapsed) / spread**2)


def capped(drift: Any) -> Any:
    return drift / (1 + (drift / priors.MOST_DRIFT) ** 2) ** 0.5


def trend_shapes(start: Any, end: Any) -> tuple[Any, Any]:
    """Each trend's part in the log bias of a count between two shares of the latest total.

    For a running total at share u they go as 1 - u and its square. A span is the step between two.
    """
    steady = 1 - start.clip(max=FURTHEST_SHARE) - end.clip(max=FURTHEST_SHARE)
    start, end = start.clip(max=1), end.clip(max=1)
    return priors.STEADY_TREND * steady, 1 - 2 * (start + end) + start**2 + start * end + end**2


def trend_bias(coefficients: Array, stream: Any, shapes: Array) -> Array:
    """At each claim. `coefficients` are by trend and stream, and `shapes` by trend and claim."""
    return (coefficients[:, stream] * shapes).sum(axis=0)
