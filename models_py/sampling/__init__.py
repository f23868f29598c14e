"""Exact Hamiltonian Monte Carlo for any NumPyro model, run until it has converged.

Importing this package switches JAX to 64-bit mode for the whole process.
"""

import os

import jax

jax.config.update("jax_enable_x64", True)
# Each chain then computes in its own thread, without a hand-over for every call.
jax.config.update("jax_cpu_enable_async_dispatch", False)

# XLA then compiles a scan over short rows as one kernel, which is several times faster. It reads
# this once, when JAX first computes.
_WHOLE_LOOPS = "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=50000"
if "xla_backend_extra_options" not in os.environ.get("XLA_FLAGS", ""):
    os.environ["XLA_FLAGS"] = f"{os.environ.get('XLA_FLAGS', '')} {_WHOLE_LOOPS}".strip()
