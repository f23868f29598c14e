"""Scores of predictions of counts. Samples are by draw and claim."""

import numpy as np
import pandas as pd

from models_py.arrays import Floats
from models_py.losses.design import CELL

NEAREST, GROWTH = 5, 0.7


def crps(samples: Floats, actual: Floats) -> Floats:
    """The continuous ranked probability score: lower is better, and for one sample, its error."""
    size = len(samples)
    weights = (2 * np.arange(1, size + 1) - size - 1) / size**2
    return np.asarray(np.abs(samples - actual).mean(axis=0) - weights @ np.sort(samples, axis=0))


def randomized_pit(samples: Floats, actual: Floats, random: np.random.Generator) -> Floats:
    """The probability integral transform, with ties broken at random. It should be uniform."""
    below, tied = (samples < actual).sum(axis=0), (samples == actual).sum(axis=0)
    return np.asarray((below + random.random(len(actual)) * (tied + 1)) / (len(samples) + 1))


def simple_rule(
    known: pd.DataFrame, wanted: pd.DataFrame, start: pd.Timestamp, end: pd.Timestamp
) -> Floats:
    """The median of count × (d / dᵢ)^0.7 over the five nearest totals of the claim's cell."""
    cells = dict(list(known.sort_values(["date", "count"]).groupby(CELL)))
    predictions, last = [], (end - start).days + 1
    for claim in wanted.itertuples():
        cell = cells[claim.source_group, claim.series_id]
        days, day = (cell["date"] - start).dt.days.to_numpy() + 1, (claim.date - start).days + 1
        near = np.argsort(np.abs(days - day), kind="stable")[:NEAREST]
        growth = (min(day, last) / days[near].clip(max=last)) ** GROWTH  # none after the end
        predictions.append(np.median(cell["count"].to_numpy()[near] * growth))
    return np.array(predictions)


def summarize_scores(scored: pd.DataFrame) -> pd.DataFrame:
    """One row per model and scheme, on the claims that every model of that scheme has scored."""
    models = scored.groupby("scheme")["model"].transform("nunique")
    scored = scored[scored.groupby(["scheme", "claim_key"])["model"].transform("size") == models]
    scored = scored.assign(covered=scored["pit"].between(0.025, 0.975).where(scored["pit"].notna()))
    keys = ["model", "scheme"]
    table = scored.groupby(keys).agg(
        claims=("crps", "size"),
        crps=("crps", "mean"),
        log_score=("log_score", "mean"),
        coverage_95=("covered", lambda covered: covered.astype(float).mean()),
    )
    table["crps_by_cell"] = scored.groupby([*keys, *CELL])["crps"].mean().groupby(keys).mean()
    return table
