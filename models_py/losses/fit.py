"""Fits a loss model to a frame of claims."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from threading import Event
from typing import Any

import pandas as pd
import pyarrow as pa

from models_py.errors import ConvergenceError, StudyError
from models_py.losses.anchored.model import AnchoredModel
from models_py.losses.design import Design
from models_py.losses.model import LossModel
from models_py.losses.paper.model import PaperModel
from models_py.losses.summaries import summarize
from models_py.losses.tables import SCHEMAS
from models_py.sampling.sampler import Posterior, sample

MODELS: dict[str, type[LossModel]] = {"anchored": AnchoredModel, "paper": PaperModel}


@dataclass(frozen=True)
class LossFit:
    tables: dict[str, pa.Table]  # named and typed as in `tables.SCHEMAS`
    posterior: Posterior


def bind_model(
    claims: pd.DataFrame,
    *,
    model: str = "anchored",
    start: date | None = None,
    end: date | None = None,
    estimate_to: date | None = None,
    parents: Mapping[str, str] | None = None,
    start_is_assumed: bool = False,
    bias_prior: float = 1.0,
) -> LossModel:
    """`parents` gives the parent of each category that has one."""
    if model not in MODELS:
        raise StudyError(f"'{model}' is not a loss model. Choose from: {', '.join(MODELS)}.")
    return MODELS[model](
        Design.from_claims(claims, start, end, estimate_to, parents, start_is_assumed), bias_prior
    )


def fit_losses(
    claims: pd.DataFrame,
    *,
    model: str = "anchored",
    seed: int = 1,
    draws: int = 500,
    max_iterations: int = 20_000,
    show_progress: bool = True,
    stop: Event | None = None,
    **conflict: Any,
) -> LossFit:
    """Fit every row of `claims`, whose columns `Design.from_claims` lists.

    `conflict` has the other keywords of `bind_model`. Raises `ConvergenceError` rather than return
    a fit that has not converged, and `InterruptedError` once another thread sets `stop`.
    """
    began = time.perf_counter()
    bound = bind_model(claims, model=model, **conflict)
    posterior = sample(bound.target, seed, max_iterations, show_progress, stop)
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
    tables = summarize(bound, posterior.pooled, draws, seed)
    tables["diagnostics"] = pa.Table.from_pylist([diagnostics], SCHEMAS["diagnostics"])
    return LossFit(tables, posterior)
