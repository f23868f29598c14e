"""What each claim shows of its cell's bias, given the true losses.

A claim is read as the log of its count plus a half, so that it may be zero. A bias multiplies the
count and not the half, so a small count responds less to it. That response is taken as linear about
the cell's average bias. Otherwise the first few losses would seem to reveal the level.
"""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array
from jax.typing import ArrayLike

from models_py.losses.anchored import priors
from models_py.losses.anchored.data import AnchoredData
from models_py.losses.anchored.evidence import Points
from models_py.losses.anchored.rates import total_at
from models_py.losses.anchored.reporting import Reporting
from models_py.losses.anchored.trends import trend_shapes
from models_py.sampling.target import take

LEAST_COUNT = 1e-4  # keeps a response over zero


class Expected(NamedTuple):
    """Claims, but for their cells' wandering and their noise."""

    size: Array
    shapes: Array  # of the trends, along the first axis

    def line(self, about: Array) -> tuple[Array, Array]:
        """The intercept and slope of the log of the count plus a half, in the wander."""
        count = self.size * jnp.exp(about)
        response = (count + LEAST_COUNT) / (count + 0.5)
        return jnp.log(count + 0.5) - response * about, response


class Readings(NamedTuple):
    wander: Array  # of the bias from its stance
    variance: Array  # of the noise on that
    response: Array
    shapes: Array
    average: Array  # roughly, of the wander, by cell


def expected(data: AnchoredData, claims: Points, table: Array, reporting: Reporting) -> Expected:
    end, start = (total_at(table, at) for at in (claims.end, claims.start))
    latest = take(total_at(table, data.last_claimed), claims.series)
    offset = take(reporting.lean[:, None] + reporting.bound_offsets, 3 * claims.cell + claims.bound)
    shapes = trend_shapes(start / latest, end / latest)
    return Expected(
        size=jnp.maximum(end - start, 0) * jnp.exp(offset),
        shapes=take(data.cells.has_rival, claims.cell) * jnp.stack(shapes),
    )


def noise_variance(claims: Points, reporting: Reporting, log_own: ArrayLike) -> Array:
    return jnp.asarray(
        priors.LEAST_NOISE**2
        + claims.known_variance
        + (claims.bound > 0) * reporting.bound_noise**2
        + jnp.exp(2 * log_own)
    )


def read(data: AnchoredData, table: Array, reporting: Reporting, log_own: Array) -> Readings:
    claims = data.claims
    plain = expected(data, claims, table, reporting)
    average = sum_by_cell(data, data.weight * (claims.log_count - jnp.log(plain.size + 0.5)))
    intercept, response = plain.line(take(average, claims.cell))
    return Readings(
        wander=jnp.subtract(claims.log_count, intercept) / response,
        variance=noise_variance(claims, reporting, log_own) / response**2,
        response=response,
        shapes=plain.shapes,
        average=average,
    )


def sum_by_cell(data: AnchoredData, values: Array) -> Array:
    """Over the last two axes, which are those of the claims."""
    sums = jnp.zeros((*values.shape[:-2], len(data.cells.size)), values.dtype)
    return sums.at[..., data.claims.cell].add(
        values * data.is_claim, mode="promise_in_bounds", wrap_negative_indices=False
    )
