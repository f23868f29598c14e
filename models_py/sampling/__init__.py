"""Exact Hamiltonian Monte Carlo for any NumPyro model, run until it has converged.

Importing this package switches JAX to 64-bit mode for the whole process.
"""

import jax

jax.config.update("jax_enable_x64", True)
# Each chain then computes in its own thread, without a hand-over for every call.
jax.config.update("jax_cpu_enable_async_dispatch", False)
