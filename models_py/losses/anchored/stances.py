"""What is assumed of each stance before any claim is read, and the coordinates to sample it in."""

import numpy as np
import pandas as pd
from scipy.stats import norm

from models_py.arrays import Floats
from models_py.losses.anchored import priors
from models_py.losses.anchored.data import Stances
from models_py.losses.design import SEEN
from models_py.losses.spans import BOUNDS


def with_bias_priors(claims: pd.DataFrame) -> pd.DataFrame:
    """Adds the prior mean of each claim's log bias, and a factor on the width of that prior.

    The shares that a verified claim is stated to see are the ends of a 95% interval. They
    already allow for its being a minimum.
    """
    low, high = (np.log(claims[name].astype(float).where(claims["is_verified"])) for name in SEEN)
    return claims.assign(
        bound=claims["bound"].where(low.isna(), BOUNDS.index("point")),
        prior_lean=((low + high) / 2).fillna(priors.VERIFIED_STANCE * claims["is_verified"]),
        prior_width=((high - low) / (2 * norm.ppf(0.975) * priors.VERIFIED_SD)).fillna(1),
    )


def prepare_stances(cells: pd.DataFrame, size: Floats, bias_prior: float) -> Stances:
    """Claims show how the stances on a series differ, but not their average."""
    stances = cells.groupby("stance").first()
    sure = stances["prior_width"].to_numpy(float) ** -2
    by_series, by_family = (
        pd.crosstab(cells[subject], cells["stance"]).to_numpy() * sure
        for subject in ("series", "family")
    )
    contrasts = np.diag(by_series.sum(axis=0)) - by_series.T @ _shares(by_series)
    holds, rotation = np.linalg.eigh(
        contrasts / priors.SPREAD.usual.median**2 + np.diag(sure) / priors.STANCE_SPREAD.median**2
    )
    return Stances(
        kind=stances["kind"].to_numpy(np.int32),
        mean=stances["prior_lean"].to_numpy(float),
        size=np.bincount(cells["stance"], size / (size + 4)),
        rotation=rotation / np.sqrt(holds),
        consensus=_shares(by_family),
        width=bias_prior / np.sqrt(sure),
    )


def _shares(counts: Floats) -> Floats:
    return counts / counts.sum(axis=1, keepdims=True)
