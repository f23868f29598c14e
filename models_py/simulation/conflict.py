"""A made-up conflict. It is not drawn from a loss model's prior, so it tests the model too."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.signal import lfilter

START = "2001-03-01"
AUTOCORRELATION = 0.9  # from day to day, of the AR(1) process in log intensity
INTENSITY_SD, BIAS_SD, CLAIM_NOISE_SD = 0.5, 0.3, 0.08
RANGE_SHARE, RANGE_WIDTH = 0.1, 1.25


@dataclass(frozen=True)
class Shape:
    days: int = 90
    sides: int = 2
    categories: int = 2
    sources: int = 5
    totals: int = 8  # cumulative claims from each source on each series
    daily: int = 2  # daily claims likewise
    rate: float = 8.0  # the typical series' losses a day


class Conflict(NamedTuple):
    claims: pd.DataFrame  # in the layout of `claims.csv`
    truth: pd.DataFrame  # side, category, total: the losses that really happened
    running: np.ndarray  # those losses so far, by row of `truth` and day


def simulate_conflict(shape: Shape, seed: int, tempo: np.ndarray | float = 1.0) -> Conflict:
    """Sources are biased on each side and again on each series. Their log biases have mean 0.

    `tempo` multiplies each day's rate of loss.
    """
    random = np.random.default_rng(seed)
    dates = pd.date_range(START, periods=shape.days)

    def intensity() -> np.ndarray:
        shocks = random.normal(size=shape.days)
        shocks[1:] *= np.sqrt(1 - AUTOCORRELATION**2)
        return lfilter([INTENSITY_SD / np.sqrt(2)], [1, -AUTOCORRELATION], shocks)

    shared = intensity()
    stance = random.normal(0, BIAS_SD, (shape.sides, shape.sources))
    claims, truth, histories = [], [], []
    for side, category in product(range(shape.sides), range(shape.categories)):
        series = {"side": f"Side {side + 1}", "category": f"Category {category + 1}"}
        rate = tempo * shape.rate * np.exp(random.normal() + shared + intensity())
        running = random.poisson(rate).cumsum()
        truth.append(series | {"total": running[-1]})
        histories.append(running)
        for source in range(shape.sources):
            cell = series | {"source": f"Source {source + 1}"}
            bias = np.exp(random.normal(stance[side, source], BIAS_SD))

            days = random.choice(shape.days, shape.totals, replace=False)
            counts = running[days] * bias * random.lognormal(0, CLAIM_NOISE_SD, len(days))
            width = np.where(random.random(len(days)) < RANGE_SHARE, RANGE_WIDTH, 1)
            high = np.where(width > 1, counts * width, np.nan)
            totals = {"date": dates[days], "count": counts / width, "count_high": high}
            claims.append(pd.DataFrame(cell | totals | {"period": "cumulative"}))

            days = random.choice(shape.days, shape.daily, replace=False)
            dailies = {"date": dates[days], "count": random.poisson(rate[days] * bias)}
            claims.append(pd.DataFrame(cell | dailies | {"period": "daily"}))

    columns = ["date", "source", "side", "category", "period", "count", "count_high"]
    table = pd.concat(claims)[columns].sort_values(columns[:5], ignore_index=True)
    table[["count", "count_high"]] = table[["count", "count_high"]].round().astype("Int64")
    return Conflict(table, pd.DataFrame(truth), np.array(histories))
