"""Sources laid over known daily deaths, and the four forms in which they may write them down."""

import numpy as np
import pandas as pd
from numpy.random import Generator

from models_py.simulation.wars import rounded

FORMS = ("daily", "monthly", "totals", "events")
HONEST_SHARES = (0.87, 1.15)
BIAS_SD, DRIFT_SD, DAY_SD = 0.35, 0.25, 0.2  # of logs; the drift is over the whole war
GAPS_A_YEAR, GAP_DAYS = 2, 7
TYPO_SHARE = 0.01
MOST_EVENTS = 3  # a day


def honest_claims(
    deaths: pd.Series, form: str, seed: int, shares: tuple[float, ...] = HONEST_SHARES
) -> pd.DataFrame:
    """Each source sees a fixed share of every day's deaths. `deaths` is indexed by date."""
    random = np.random.default_rng(seed)
    seen = [_whole(deaths * share, random) for share in shares]
    return _labelled([written_as(counts, form, random) for counts in seen])


def unreliable_claims(deaths: pd.Series, form: str, seed: int, sources: int) -> pd.DataFrame:
    """Biases drift. Any source may lag a day, catch up after weekends, skip days, and round."""
    random, days, reports = np.random.default_rng(seed), len(deaths), []
    for _ in range(sources):
        lags, rests, rounds = random.random(3) < 0.5
        drift = random.normal(0, DRIFT_SD / np.sqrt(days), days).cumsum()
        bias = random.normal(0, BIAS_SD) + drift - drift.mean() + random.normal(0, DAY_SD, days)
        so_far = _whole(deaths * np.exp(bias), random).cumsum().shift(int(lags), fill_value=0)
        is_weekend = rests & (pd.DatetimeIndex(deaths.index).day_of_week >= 5)
        so_far = so_far.mask(is_weekend).ffill().fillna(0)
        report = written_as(so_far.diff().fillna(so_far).astype(int), form, random)

        gaps = np.flatnonzero(random.random(days) < GAPS_A_YEAR / 365)
        skipped = deaths.index[np.minimum(gaps[:, None] + np.arange(GAP_DAYS), days - 1).ravel()]
        report = report[~report["date"].isin(skipped)]
        counts = report["count"].to_numpy(float)
        if rounds:
            counts = rounded(counts.clip(0.1), int(random.integers(2, 4)))
        typos = np.where(random.random(len(counts)) < TYPO_SHARE, 10.0, 1)
        counts = counts * typos ** random.choice([-1, 1], len(counts))
        reports.append(report.assign(count=counts.round().astype(int)))
    return _labelled(reports)


def written_as(counts: pd.Series, form: str, random: Generator) -> pd.DataFrame:
    """One source's daily counts, as rows of claims."""
    days = pd.DataFrame({"date": counts.index, "count": counts.to_numpy(), "period": "daily"})
    if form == "totals":
        return days.assign(count=days["count"].cumsum(), period="cumulative")
    if form == "monthly":
        months = days.groupby(days["date"].dt.to_period("M"))
        spans = months.agg(start_date=("date", "min"), date=("date", "max"), count=("count", "sum"))
        return spans.assign(period="cumulative")
    if form == "events":
        sizes = random.multinomial(days["count"], random.dirichlet([0.5] * MOST_EVENTS, len(days)))
        events = days.loc[days.index.repeat(MOST_EVENTS)].assign(count=sizes.ravel())
        return events[events["count"] > 0].assign(period="event")
    return days


def _whole(expected: pd.Series, random: Generator) -> pd.Series:
    """Rounded up or down at random, so that a share of small counts is unbiased."""
    return (expected + random.random(len(expected))).astype(int)


def _labelled(reports: list[pd.DataFrame]) -> pd.DataFrame:
    named = [report.assign(source=f"Source {n}") for n, report in enumerate(reports, start=1)]
    claims = pd.concat(named, ignore_index=True)
    return claims.assign(source_group=claims["source"], side="Side", category="Deaths")
