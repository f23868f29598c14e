"""Groups claims into streams and stances, each with the prior on its bias.

Verified claims have streams and stances of their own, one for each share of the losses that they
are stated to see. A *claimant* is a voice's verified or unverified claims on a side, at any share.
"""

import numpy as np
import pandas as pd
from scipy.stats import norm

from models_py.losses.anchored import priors
from models_py.losses.design import SEEN
from models_py.losses.spans import POINT

REPORTER = ["voice", "is_verified", "prior_mean", "prior_scale"]
STREAM = ["series", *REPORTER]
FEWEST_TO_SHOW_A_UNIT = 50
THIRD_PARTY, PARTY, VERIFIED = range(3)  # kinds of stance


def with_bias_priors(claims: pd.DataFrame) -> pd.DataFrame:
    """Adds the prior mean of each claim's log bias, and a factor on that prior's SD.

    The shares that a verified claim is stated to see are the ends of a 95% interval.
    """
    low, high = (np.log(claims[name].astype(float).where(claims["is_verified"])) for name in SEEN)
    return claims.assign(
        prior_mean=((low + high) / 2).fillna(priors.VERIFIED_STANCE * claims["is_verified"]),
        prior_scale=((high - low) / (2 * norm.ppf(0.975) * priors.VERIFIED_SD)).fillna(1),
    )


def without_redundant_bounds(claims: pd.DataFrame) -> pd.DataFrame:
    """A stated share already allows for a verified claim's being a minimum."""
    has_share = claims["is_verified"] & claims["least_seen"].notna()
    return claims.assign(bound=claims["bound"].mask(has_share, POINT))


def list_streams(claims: pd.DataFrame) -> pd.DataFrame:
    kind = np.select([claims["is_verified"], claims["source_kind"] == "party"], [VERIFIED, PARTY])
    streams = claims.assign(kind=kind).groupby([*STREAM, "side"], as_index=False)["kind"].max()
    stances = streams.groupby([*REPORTER, "side"])
    streams["stance"], streams["kind"] = stances.ngroup(), stances["kind"].transform("max")
    streams["claimant"] = streams.groupby(["voice", "is_verified", "side"]).ngroup()
    return streams


def in_streams(claims: pd.DataFrame, streams: pd.DataFrame, unit: float) -> pd.DataFrame:
    """Adds each claim's `stream` and its count in `units`. It needs `with_bias_priors` first."""
    known, own = (pd.MultiIndex.from_frame(frame[STREAM]) for frame in (streams, claims))
    return claims.assign(stream=known.get_indexer(own), units=claims["value"] / unit)


def counting_unit(values: pd.Series) -> float:
    """The largest power of ten that divides every count, if there are too many to be just round."""
    unit = 1.0
    while values.nunique() > FEWEST_TO_SHOW_A_UNIT and not (values % (10 * unit)).any():
        unit *= 10
    return unit
