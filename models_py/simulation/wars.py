"""A made-up catalogue of wars, whose true tolls have a generalized Pareto tail."""

import numpy as np
import pandas as pd
from scipy.stats import genpareto

THRESHOLD, XI, SIGMA = 25_000, 0.9, 60_000
FIRST_YEAR, LAST_YEAR = 1500, 2015


def simulate_wars(count: int, seed: int) -> pd.DataFrame:
    """Wars in the layout of `wars.csv`. The mid toll is the true one; half have a range too."""
    random = np.random.default_rng(seed)
    start = np.sort(random.integers(FIRST_YEAR, LAST_YEAR, count, endpoint=True))
    mid = THRESHOLD + genpareto.ppf(random.random(count), XI, scale=SIGMA)
    width = np.where(random.random(count) < 0.5, random.uniform(1.1, 2, count), np.nan)
    tolls = pd.DataFrame({"low": mid / width, "mid": mid, "high": mid * width}).round()
    years = {"start_year": start, "end_year": start + random.geometric(0.3, count) - 1}
    names = {"name": [f"Simulated war {number}" for number in range(1, count + 1)]}
    return pd.DataFrame(names | years).join(tolls.astype("Int64"))


def rounded(tolls: np.ndarray, digits: np.ndarray | int) -> np.ndarray:
    """To that many significant digits, as historians write them."""
    unit = 10 ** (np.floor(np.log10(tolls)) - digits + 1)
    return np.asarray((tolls / unit).round() * unit)
