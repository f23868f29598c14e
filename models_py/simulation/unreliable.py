"""A made-up conflict whose sources break the loss models' assumptions."""

import numpy as np
import pandas as pd
from numpy.random import Generator

from models_py.simulation.conflict import START, Conflict, Shape, simulate_conflict
from models_py.simulation.wars import rounded

SHAPE = Shape()
BIAS_SD, NOISE_SD = 0.5, 0.04
DRIFT_SD = 0.2  # of a log bias, over the whole war
TYPO_SHARE, ROUNDED_SHARE, STALE_SHARE = 0.03, 0.4, 0.1
LIE, LIAR_TOTALS = 3.0, 60  # the liar triples one side's losses, and divides the other's
SHARE_SEEN = (0.3, 0.8)  # the share of losses that a verified source sees


def simulate_unreliable(seed: int, has_verified: bool, inflation: float = 1.0) -> Conflict:
    """Five sources: a liar, then ordinary ones, of which the last may be verified instead."""
    conflict, random = simulate_conflict(SHAPE, seed), np.random.default_rng([seed, 1])
    sides = conflict.truth["side"].factorize()[0]
    claims = [verified_claims(conflict, random, SHAPE.totals)] if has_verified else []
    for source in range(SHAPE.sources - has_verified):
        stance = random.normal(0, BIAS_SD * np.sqrt(2 / 3), SHAPE.sides)
        if source == 0:
            stance += np.log(LIE) * random.permutation([1, -1])
        for index, running in enumerate(conflict.running):
            drift = random.normal(0, DRIFT_SD / np.sqrt(SHAPE.days), SHAPE.days).cumsum()
            own = random.normal(stance[sides[index]], BIAS_SD * np.sqrt(1 / 3))
            bias = own + drift - drift.mean()
            size = LIAR_TOTALS if source == 0 else SHAPE.totals
            days = np.sort(random.choice(SHAPE.days, size, replace=False))
            counts = _as_reported((inflation * running * np.exp(bias))[days], random)
            claims.append(totals(conflict, index, f"Source {source + 1}", days, counts))
    return conflict._replace(claims=pd.concat(claims, ignore_index=True))


def verified_claims(conflict: Conflict, random: Generator, size: int) -> pd.DataFrame:
    """A register that records each loss with the same chance."""
    share, claims = random.uniform(*SHARE_SEEN), []
    for index, running in enumerate(conflict.running):
        seen = random.binomial(np.diff(running, prepend=0), share).cumsum()
        days = np.sort(random.choice(len(running), size, replace=False))
        claims.append(totals(conflict, index, "Register", days, seen[days]))
    return pd.concat(claims).assign(is_verified=True)


def totals(
    conflict: Conflict, series: int, source: str, days: np.ndarray, counts: np.ndarray
) -> pd.DataFrame:
    labels = dict(conflict.truth.iloc[series][["side", "category"]])
    dates = pd.Timestamp(START) + pd.to_timedelta(days, unit="D")
    return pd.DataFrame({"date": dates, "count": counts.round().astype(int)}).assign(
        source=source, period="cumulative", is_verified=False, **labels
    )


def _as_reported(counts: np.ndarray, random: Generator) -> np.ndarray:
    typo, rounding, stale = random.random((3, len(counts)))
    counts = np.maximum(counts * random.lognormal(0, NOISE_SD, len(counts)), 1e-3)
    counts = np.where(rounding < ROUNDED_SHARE, rounded(counts, int(random.integers(1, 3))), counts)
    counts[1:] = np.where(stale[1:] < STALE_SHARE, counts[:-1], counts[1:])
    return np.where(typo < TYPO_SHARE, counts * random.choice([0.1, 10], len(counts)), counts)
