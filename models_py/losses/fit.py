"""Fits a loss model to a frame of claims."""

import time
from dataclasses import dataclass
from datetime import date
from threading import Event

import pandas as pd
import pyarrow as pa

from models_py.errors import ConvergenceError
from models_py.losses.design import Design
from models_py.losses.paper import paper_target
from models_py.losses.summaries import summarize
from models_py.losses.tables import SCHEMAS
from models_py.sampling.sampler import Posterior, sample

MODELS = {"paper": paper_target}


@dataclass(frozen=True)
class LossFit:
    tables: dict[str, pa.Table]  # named and typed as in `tables.SCHEMAS`
    posterior: Posterior


def fit_losses(
    claims: pd.DataFrame,
    *,
    start: date | None = None,
    end: date | None = None,
    model: str = "paper",
    seed: int = 1,
    draws: int = 500,
    max_iterations: int = 20_000,
    show_progress: bool = True,
    stop: Event | None = None,
) -> LossFit:
    """Fit every row of `claims`, whose columns `Design.from_claims` lists.

    Raises `ConvergenceError` rather than return a fit that has not converged, and
    `InterruptedError` once another thread sets `stop`.
    """
    began = time.perf_counter()
    design = Design.from_claims(claims, start, end)
    posterior = sample(MODELS[model](design), seed, max_iterations, show_progress, stop)
    seconds = time.perf_counter() - began
    checks = posterior.diagnostics
    if not checks.converged:
        raise ConvergenceError(
            f"The loss fit did not converge in {max_iterations:,} iterations a chain: {checks}. "
            "Raise `max_iterations`, and look for claims that contradict the rest of their series, "
            "such as a running total marked as daily, or a series that is all zeros."
        )
    diagnostics = {
        "model": model,
        "seconds": seconds,
        "max_rhat": checks.max_rhat,
        "min_ess": checks.min_ess,
        "median_ess": checks.quantities.query("site == 'log_total'")["bulk_ess"].median(),
        "divergences": checks.divergences,
        "iterations": checks.transitions,
        "gradients": posterior.gradients,
        "converged": checks.converged,
    }
    tables = summarize(design, posterior.draws, draws)
    tables["diagnostics"] = pa.Table.from_pylist([diagnostics], SCHEMAS["diagnostics"])
    return LossFit(tables, posterior)
