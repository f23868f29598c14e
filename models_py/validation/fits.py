"""The jobs of a validation. Each is one fit, which is kept whether or not it converged."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import logsumexp

from models_py.losses.design import CELL, SERIES
from models_py.losses.fit import bind_model
from models_py.losses.model import in_batches, thinned
from models_py.losses.summaries import QUANTILES
from models_py.sampling.sampler import sample
from models_py.validation.scores import crps, randomized_pit


def score_claims(
    known: pd.DataFrame, scored: pd.DataFrame, seed: int, iterations: int, **options: Any
) -> pd.DataFrame:
    """One row per scored claim. `options` are those of `bind_model`."""
    model = bind_model(known, **options)
    posterior = sample(model.target, seed, iterations, show_progress=False, threads=1)
    draws, random, parts = thinned(posterior.pooled), np.random.default_rng(seed), []
    for claims in in_batches(model.design.index(scored)):
        predictive, actual = model.predict(draws, claims, seed), claims["value"].to_numpy()
        counts = predictive.draw(random)
        scores = {
            "crps": crps(np.log1p(counts), np.log1p(actual)),
            "log_score": logsumexp(predictive.log_mass(actual), axis=0) - np.log(len(counts)),
            "pit": randomized_pit(counts, actual, random),
        }
        parts.append(claims[["claim_id", *CELL]].assign(**scores))
    return pd.concat(parts).assign(converged=posterior.diagnostics.converged)


def estimate_totals(
    claims: pd.DataFrame, seed: int, iterations: int, **options: Any
) -> pd.DataFrame:
    """One row per series, with its final total."""
    model = bind_model(claims, **options)
    posterior = sample(model.target, seed, iterations, show_progress=False, threads=1)
    draws = [model.daily(posterior.pooled, series).sum(axis=0) for series in model.series.index]
    totals = np.quantile(draws, QUANTILES, axis=1)
    return model.series[SERIES].assign(
        **dict(zip(("median", "lower", "upper"), totals, strict=True)),
        converged=posterior.diagnostics.converged,
    )
