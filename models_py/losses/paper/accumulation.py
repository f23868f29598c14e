"""From daily losses to the loss that each claim is about."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from numpy.typing import NDArray

from models_py.losses.design import Claims
from models_py.sampling.target import take


def running_sum(daily: Array) -> Array:
    """Totals down the days. A scan is several times faster on a CPU than `jnp.cumsum`."""
    return jax.lax.scan(lambda total, day: (total + day,) * 2, jnp.zeros_like(daily[0]), daily)[1]


def claimed_losses(
    daily: Array, running: Array, days: Claims, totals: Claims, spans: Claims
) -> tuple[Array, Array, Array]:
    """The losses behind daily, cumulative and span claims. Arrays are by day and series."""

    def at(values: Array, day: NDArray[np.int32], claims: Claims) -> Array:
        return take(values, day * daily.shape[1] + claims.series)

    in_span = at(running, spans.day, spans) - at(running, spans.first_day - 1, spans)
    return (
        at(daily, days.day, days),
        at(running, totals.day, totals),
        jnp.maximum(in_span, at(daily, spans.day, spans)),  # only rounding can make it smaller
    )
