"""Scores the default model against real daily deaths.

Simulated sources report on Kosovo's groups and Syria's regions, in each of four forms. The files
are in the folder that `CONFLICT_LEDGER_DATA` names. Finished fits are saved.
"""

import os
import time
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from models_py.inputs.published import DATA_VARIABLE
from models_py.jobs.keys import fit_key
from models_py.jobs.runner import Job, run_jobs
from models_py.losses.fit import bind_model
from models_py.losses.summaries import QUANTILES
from models_py.sampling.sampler import sample
from models_py.simulation.reporters import FORMS, honest_claims, unreliable_claims
from models_py.validation.tables import CODE

FILES = {
    "kosovo-memory-book-daily.csv": (["group", "status"], "1998-01-01", "2000-12-31"),
    "syria-daily-by-region.csv": (["region"], "2016-01-01", "2019-12-31"),
}
MOST_ITERATIONS = 20_000  # the default limit
MOST_SOURCES = 4
LABELS = ["set", "series", "sources", "form"]


def real_deaths(folder: Path) -> dict[str, pd.Series]:
    found = {}
    for name, (keys, first, last) in FILES.items():
        for key, rows in pd.read_csv(folder / name, parse_dates=["date"]).groupby(keys):
            daily = rows.groupby("date")["count"].sum()
            found[" ".join(key)] = daily.reindex(pd.date_range(first, last), fill_value=0)
    return found


def recover(deaths: pd.Series, claims: pd.DataFrame) -> pd.DataFrame:
    began = time.process_time()
    model = bind_model(claims, start=deaths.index[0], end=deaths.index[-1])
    posterior = sample(model.target, 1, MOST_ITERATIONS, show_progress=False, threads=1)
    daily = pd.DataFrame(dict(model.daily_losses(posterior.pooled))[0], deaths.index)
    seconds = time.process_time() - began

    def covered(grain: str) -> pd.Series:
        truth = deaths.resample(grain).sum()
        _, lower, upper = np.quantile(daily.resample(grain).sum(), QUANTILES, axis=1)
        return ((lower <= truth) & (truth <= upper))[truth > 0]

    median, lower, upper = np.quantile(daily.sum(), QUANTILES)
    shares, true_shares = daily.median(axis=1) / median, deaths / deaths.sum()
    scores = {
        "converged": posterior.diagnostics.converged,
        "seconds": seconds,
        "iterations": posterior.diagnostics.transitions,
        "total": median / deaths.sum(),
        "total_covered": lower <= deaths.sum() <= upper,
        "months": len(covered("MS")),
        "months_covered": covered("MS").sum(),
        "days": len(covered("D")),
        "days_covered": covered("D").sum(),
        "on_wrong_day": (shares / shares.sum() - true_shares).abs().sum() / 2,
        "worst_day_error": abs(shares[deaths.idxmax()] / true_shares.max() - 1),
    }
    return pd.DataFrame([scores]).astype(float)


def plan(wars: dict[str, pd.Series]) -> dict[tuple[str, ...], Job]:
    """Every third series is held out: no constant of the model was chosen on it."""
    jobs: dict[tuple[str, ...], Job] = {}
    for number, (name, deaths) in enumerate(wars.items()):
        group = "held out" if number % 3 == 2 else "tuning"
        for place, form in enumerate(FORMS):
            seed, sources = number * len(FORMS) + place, 1 + (number + place) % MOST_SOURCES
            studies = {
                "honest": honest_claims(deaths, form, number),
                "unreliable": unreliable_claims(deaths, form, seed, sources),
            }
            for kind, claims in studies.items():
                jobs[group, name, kind, form] = partial(recover, deaths, claims)
    return jobs


def run(sets: list[str], store: Path, scheduler: str | None = None) -> pd.DataFrame:
    """One row per study."""
    planned = plan(real_deaths(Path(os.environ[DATA_VARIABLE])))
    code = [*CODE, "simulation"]
    keys = {name: fit_key([], {"name": name}, code) for name in planned if name[0] in sets}
    found = run_jobs({key: planned[name] for name, key in keys.items()}, store, CODE, scheduler)
    studies = pd.concat({name: found[key] for name, key in keys.items()}).droplevel(-1)
    return studies.rename_axis(LABELS).reset_index()


def summarize(studies: pd.DataFrame) -> pd.Series:
    sums, seconds = studies.sum(numeric_only=True), studies["seconds"]
    return pd.Series(
        {
            "studies": len(studies),
            "converged": sums["converged"],
            "median seconds": seconds.median(),
            "95th percentile / median": seconds.quantile(0.95) / seconds.median(),
            "totals covered": sums["total_covered"] / len(studies),
            "months covered": sums["months_covered"] / sums["months"],
            "days covered": sums["days_covered"] / sums["days"],
            "most on wrong day": studies["on_wrong_day"].max(),
            "most error in worst day": studies["worst_day_error"].max(),
        }
    )
