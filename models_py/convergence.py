"""The limits of the convergence rule, which the sampler enforces and the report states."""

MAX_RHAT = 1.01
MIN_ESS = 400
MAX_DIVERGENT_SHARE = 0.01
