"""The convergence rule, on the rank-normalized statistics of Vehtari et al. (2021)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from numpyro.diagnostics import effective_sample_size, gelman_rubin
from scipy.special import ndtri
from scipy.stats import rankdata

from models_py.arrays import Floats
from models_py.convergence import MAX_DIVERGENT_SHARE, MAX_RHAT, MIN_ESS

BATCH = 128  # quantities at a time, to bound memory


@dataclass(frozen=True)
class Diagnostics:
    quantities: pd.DataFrame  # site, element, rhat, bulk_ess, tail_ess
    divergences: int
    transitions: int

    @property
    def max_rhat(self) -> float:
        return float(self.quantities["rhat"].max(skipna=False))

    @property
    def min_ess(self) -> float:
        return float(self.quantities[["bulk_ess", "tail_ess"]].to_numpy().min())

    @property
    def diverges_too_often(self) -> bool:
        return self.divergences >= MAX_DIVERGENT_SHARE * self.transitions

    @property
    def converged(self) -> bool:
        return self.max_rhat <= MAX_RHAT and self.min_ess >= MIN_ESS and not self.diverges_too_often

    def __str__(self) -> str:
        worst = self.quantities.loc[self.quantities["rhat"].fillna(np.inf).idxmax()]
        return (
            f"R-hat {self.max_rhat:.3f} at {worst['site']}[{worst['element']}] (at most {MAX_RHAT} "
            f"is needed), effective sample size {self.min_ess:.0f} (at least {MIN_ESS}), and "
            f"{self.divergences / self.transitions:.1%} divergent (under {MAX_DIVERGENT_SHARE:.0%})"
        )


def mixing(draws: Mapping[str, NDArray[Any]]) -> pd.DataFrame:
    """R-hat, and bulk and tail ESS, for each element of arrays that start with chain and draw."""
    flat = {site: values.reshape(*values.shape[:2], -1) for site, values in draws.items()}
    labels = [(site, i) for site, values in flat.items() for i in range(values.shape[2])]
    values = np.concatenate(list(flat.values()), axis=2).transpose(2, 0, 1)
    with np.errstate(invalid="ignore", divide="ignore"):  # a stuck quantity gives NaN, and fails
        batches = [_statistics(values[i : i + BATCH]) for i in range(0, len(values), BATCH)]
    table = pd.DataFrame(labels, columns=["site", "element"])
    table[["rhat", "bulk_ess", "tail_ess"]] = np.concatenate(batches)
    return table


def _statistics(values: NDArray[Any]) -> Floats:
    count, chains, length = values.shape
    half = length // 2
    halves = np.concatenate([values[..., :half], values[..., -half:]], axis=1).reshape(count, -1)
    low, median, high = np.quantile(halves, [0.05, 0.5, 0.95], axis=1, keepdims=True)
    size = halves.shape[1]
    scores = ndtri((np.arange(2 * size + 1) / 2 - 3 / 8) / (size + 1 / 4))  # by twice the rank

    def by_chain(series: NDArray[Any]) -> Floats:
        return series.astype(float).reshape(count, 2 * chains, half).transpose(1, 2, 0)

    def normalized(series: NDArray[Any]) -> Floats:
        return by_chain(scores[(2 * rankdata(series, axis=1)).astype(int)])

    def ess(series: Floats) -> Floats:
        # Anticorrelated draws can make the estimate huge or negative; Stan caps it likewise.
        return size / np.maximum(size / effective_sample_size(series), 1 / np.log10(size))

    bulk = normalized(halves)
    rhat = np.maximum(gelman_rubin(bulk), gelman_rubin(normalized(np.abs(halves - median))))
    tail = np.minimum(ess(by_chain(halves <= low)), ess(by_chain(halves <= high)))
    return np.column_stack([rhat, ess(bulk), tail])
