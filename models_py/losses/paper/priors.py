"""The paper's priors, reparameterized to be easy to sample. No distribution changes."""

import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from jax import Array

from models_py.sampling.target import exact_noise


def half_normal(name: str, shape: tuple[int, ...] = ()) -> Array:
    """HalfNormal(1) scales."""
    return numpyro.sample(name, dist.HalfNormal(jnp.ones(shape)))


def pooled_effects(name: str, raw: Array, resolution: Array | float) -> Array:
    """Effects ~ Normal(mean, spread), with mean ~ Normal(0, 1) and spread ~ HalfNormal(1).

    The effects equal `raw` (centred) while the spread is well over `resolution`, the rough
    standard error of one of them. Under it they shrink with the spread (non-centred),
    so there is no funnel either way. The mean is integrated out, and drawn exactly.
    """
    size = len(raw)
    spread = half_normal(f"{name}_spread")
    average = raw.mean()
    width = jnp.sqrt(spread**2 + resolution**2)
    average_variance = 1 + spread**2 / size
    numpyro.factor(
        f"{name}_prior",
        -0.5 * (((raw - average) / width) ** 2).sum()
        - (size - 1) * jnp.log(width)
        - 0.5 * (average**2 / average_variance + jnp.log(average_variance)),
    )
    noise = exact_noise(f"{name}_mean_noise") * spread / jnp.sqrt(size * average_variance)
    numpyro.deterministic(f"{name}_mean", average / average_variance + noise)
    return numpyro.deterministic(name, average + spread / width * (raw - average))


def lkj_cholesky(name: str, size: int, concentration: float) -> Array:
    """The Cholesky factor of an LKJ correlation matrix, as the unit rows of a Bartlett factor."""
    degrees = 2 * concentration + size - 1 - jnp.arange(size)
    squares = numpyro.sample(f"{name}_diagonal", dist.Chi2(degrees))
    below = numpyro.sample(f"{name}_below", dist.Normal(jnp.zeros(size * (size - 1) // 2)))
    factor = jnp.diag(jnp.sqrt(squares)).at[np.tril_indices(size, -1)].set(below)
    lengths = numpyro.deterministic(f"{name}_row_length", jnp.linalg.norm(factor, axis=1))
    return factor / lengths[:, None]
