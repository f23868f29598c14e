"""A cell's bias wanders about its stance. It is Gaussian, so a Kalman filter integrates it out.

The process is Ornstein-Uhlenbeck in the log of time: a running total can swing in a war's first
days, and hardly at all in a week of its third year. It can also shift at a burst of losses, which
a source may miss or inflate.
"""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax import Array

from models_py.losses.anchored import priors
from models_py.losses.anchored.clock import Clock


class Belief(NamedTuple):
    mean: Array
    variance: Array

    def after(self, memory: Array, spread: Array) -> "Belief":
        return Belief(memory * self.mean, memory**2 * self.variance + (1 - memory**2) * spread**2)


def capped(drift: Any) -> Any:
    return drift / (1 + (drift / priors.MOST_DRIFT) ** 2) ** 0.5


def memory_over(elapsed: Clock, drift: Array, spread: Array) -> Array:
    """The correlation of a bias with itself that much later."""
    return jnp.exp(-0.5 * elapsed.variance(drift) / spread**2)


def follow(residual: Array, noise: Array, memory: Array, spread: Array) -> tuple[Belief, Belief]:
    """Beliefs about the bias before and after each claim, down the first axis.

    `noise` is a variance. `memory` is from the claim before, and 0 where a new cell starts.
    """

    def update(prior: Belief, residual: Array, noise: Array) -> Belief:
        gain = prior.variance / (prior.variance + noise)
        return Belief(prior.mean + gain * (residual - prior.mean), gain * noise)

    def step(belief: Belief, claim: tuple[Array, ...]) -> tuple[Belief, Belief]:
        prior = belief.after(*claim[2:])
        return update(prior, *claim[:2]), prior

    start = Belief(jnp.zeros_like(residual[0]), jnp.zeros_like(noise[0]))
    _, priors = jax.lax.scan(step, start, (residual, noise, memory, spread))
    return priors, update(priors, residual, noise)


def draw_path(before: Belief, after: Belief, memory: Array, noise: Array) -> Array:
    """The bias at each claim given all of them, drawn backward from standard normal `noise`."""
    memory, *following = (jnp.roll(values, -1, axis=0) for values in (memory, *before))
    gain = after.variance * memory / following[1]
    sd = jnp.sqrt(jnp.maximum(after.variance * (1 - gain * memory), 0))
    own = after.mean - gain * following[0] + sd * noise

    def step(later: Array, claim: tuple[Array, Array]) -> tuple[Array, Array]:
        return (claim[0] + claim[1] * later,) * 2

    return jax.lax.scan(step, jnp.zeros_like(own[0]), (own, gain), reverse=True)[1]
