"""Priors written in coordinates that are easy to sample. Neither changes a distribution."""

from typing import Any

import jax
import jax.numpy as jnp
import numpyro
import numpyro.distributions as dist
from jax import Array
from jax.typing import ArrayLike

from models_py.losses.anchored import priors
from models_py.sampling.target import coordinates


def scale(name: str, prior: priors.Scale, shape: tuple[int, ...] = ()) -> Array:
    raw = numpyro.sample(f"{name}_raw", dist.Normal(jnp.zeros(shape)))
    return numpyro.deterministic(name, prior.median * jnp.exp(prior.log_sd * raw))


def normal(name: str, mean: ArrayLike, sd: ArrayLike, hold: Any, near: Any = 0) -> Array:
    """Normal(mean, sd) values, which the data put around `near` with a rough precision of `hold`.

    They are sampled centred where that is over the prior's precision, and non-centred elsewhere.
    """
    shrink = jax.lax.rsqrt(1 + sd**2 * hold)
    raw = coordinates(f"{name}_raw", *hold.shape).astype(hold.dtype)
    value = near + shrink * (shrink * (mean - near) + sd * raw)
    numpyro.factor(f"{name}_prior", (jnp.log(shrink) - 0.5 * ((value - mean) / sd) ** 2).sum())
    return numpyro.deterministic(name, value)
