"""One chain of Hamiltonian Monte Carlo.

Trajectories follow a single-precision gradient, and are accepted or rejected on the
double-precision density. Leapfrog steps are reversible and keep volume whatever the gradient, so
the chain samples that density exactly.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from cachetools import LRUCache, cached
from jax import Array
from jax.stages import Compiled
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.sampling.target import PROGRAMS_KEPT, Target

DIVERGENT_ENERGY_ERROR = 1000.0  # as in Stan and NumPyro
MAX_STEPS = 2048


class Tuning(NamedTuple):
    scale: Floats  # of each coordinate: the root of the inverse mass
    step: float
    length: float  # of the average trajectory, in units of `scale`


class Transition(NamedTuple):
    position: Floats
    gradient: Floats
    recorded: dict[str, NDArray[Any]]
    acceptance: float
    diverged: bool
    steps: int


class Kernel:
    """A target's two compiled functions, which chains in any thread may share."""

    def __init__(self, target: Target) -> None:
        self.data = jax.device_put(target.data)
        self.noise_size = target.noise_size
        self.leapfrog, self.evaluate = _compile(target)


@cached(LRUCache(PROGRAMS_KEPT), key=lambda target: target.signature, lock=Lock())
def _compile(target: Target) -> tuple[Compiled, Compiled]:
    def leapfrog(
        data: Any, position: Array, momentum: Array, stride: Array, steps: Array
    ) -> tuple[Array, ...]:
        def density(at: Array) -> Array:
            return target.evaluate(data, at, jnp.zeros(target.noise_size), jnp.float32)[0]

        def advance(index: Array, state: tuple[Array, ...]) -> tuple[Array, ...]:
            position, momentum, _ = state
            position += jnp.where(index == 0, 0.0, 1.0) * stride * momentum
            gradient = jax.grad(density)(position)
            kick = jnp.where((index == 0) | (index == steps), 0.5, 1.0)
            return position, momentum + kick * stride * gradient, gradient

        return jax.lax.fori_loop(0, steps + 1, advance, (position, momentum, momentum))

    def evaluate(data: Any, position: Array, noise: Array) -> tuple[Array, dict[str, Array]]:
        density, sites = target.evaluate(data, position, noise)
        return density, {name: sites[name] for name in target.monitored + target.kept}

    vector, noise = target.starting_position(), np.zeros(target.noise_size)
    with ThreadPoolExecutor() as compiler:  # tracing is not thread-safe, but compiling is
        first = compiler.submit(jax.jit(leapfrog).lower(target.data, *[vector] * 3, 1).compile)
        second = jax.jit(evaluate).lower(target.data, vector, noise).compile()
        return first.result(), second


@dataclass
class Chain:
    kernel: Kernel
    random: np.random.Generator
    position: Floats

    def __post_init__(self) -> None:
        self.density, _ = self._evaluate(self.position)
        self.gradient = np.zeros_like(self.position)

    def advance(self, tuning: Tuning) -> Transition:
        # A varied step gets out of stiff corners, and a varied length avoids resonance.
        step = tuning.step * self.random.uniform(0.7, 1.3)
        steps = int(np.ceil(min(tuning.length / step, MAX_STEPS) * self.random.uniform(0.5, 1.5)))
        momentum = self.random.standard_normal(len(self.position))
        end = self.kernel.leapfrog(
            self.kernel.data, self.position, momentum, step * tuning.scale, steps
        )
        position, final_momentum, gradient = map(np.asarray, end)
        density, recorded = self._evaluate(position)
        with np.errstate(over="ignore", invalid="ignore"):
            error = self.density - density + 0.5 * (final_momentum**2 - momentum**2).sum()
        diverged = not (np.isfinite(error) and error < DIVERGENT_ENERGY_ERROR)
        acceptance = 0.0 if diverged else float(np.exp(-max(error, 0)))
        if self.random.random() < acceptance:
            self.position, self.density, self.gradient = position, density, gradient
        else:
            _, recorded = self._evaluate(self.position)
        return Transition(self.position, self.gradient, recorded, acceptance, diverged, steps)

    def _evaluate(self, position: Floats) -> tuple[float, dict[str, NDArray[Any]]]:
        noise = self.random.standard_normal(self.kernel.noise_size)
        density, recorded = self.kernel.evaluate(self.kernel.data, position, noise)
        return float(density), {name: np.array(value) for name, value in recorded.items()}
