"""Our fit and build against the plain baseline, on the replication claims. About half an hour."""

import json
import os
import resource
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import jax
import numpy as np
import pandas as pd
from numpyro.infer import MCMC, NUTS

from benchmarks.builds import PAPERS, gigabytes, timed_build
from models_py.arrays import Floats
from models_py.losses.design import Design
from models_py.losses.fit import fit_losses
from models_py.sampling.diagnostics import mixing
from tests.support.plain_model import PlainData, plain_model
from tests.support.projects import query

SEEDS = (1, 2)


class Run(NamedTuple):
    log_totals: Floats  # chain, draw, series
    seconds: float
    core_seconds: float
    gigabytes: float


def measure(claims: pd.DataFrame, seed: int, plain: bool) -> Run:
    """One fit, in a process of its own, with compilation and warm-up."""
    if plain and hasattr(os, "sched_setaffinity"):  # one chain on one core
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[seed % len(cores)]})
    wall, core = time.perf_counter(), time.process_time()
    if plain:
        chain = MCMC(NUTS(plain_model), num_warmup=400, num_samples=400, progress_bar=False)
        chain.run(jax.random.key(seed), PlainData.of(Design.from_claims(claims)))
        draws = chain.get_samples(group_by_chain=True)
    else:
        draws = fit_losses(claims, model="paper", seed=seed, show_progress=False).posterior.draws
    log_totals = np.asarray(draws["log_total"])
    peak = gigabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    return Run(log_totals, time.perf_counter() - wall, time.process_time() - core, peak)


def report(claims: pd.DataFrame, plain: bool) -> tuple[float, float]:
    """Print one version's figures over both seeds, and return its rate and its mean seconds."""
    with ProcessPoolExecutor(
        len(SEEDS) if plain else 1, get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        runs = [
            future.result()
            for future in [pool.submit(measure, claims, seed, plain) for seed in SEEDS]
        ]
    ess = sum(mixing({"log_total": run.log_totals})["bulk_ess"].to_numpy() for run in runs)
    rate = float(np.median(ess)) / sum(run.core_seconds for run in runs)
    print(f"{'Plain' if plain else 'Ours'}: {rate:.3g} effective draws a core-second")
    for run in runs:
        print(
            f"  {run.seconds:.0f} s, {run.core_seconds:.0f} core-seconds, {run.gigabytes:.2f} GB",
            flush=True,
        )
    return rate, float(np.mean([run.seconds for run in runs]))


def print_slowest_steps(folder: Path, seconds: float) -> None:
    results = json.loads((folder / "target" / "run_results.json").read_text("utf-8"))["results"]
    steps = pd.Series({r["unique_id"].split(".")[2]: r["execution_time"] for r in results})
    slowest = steps.nlargest(4)
    for name, value in slowest.items():
        print(f"  {value:5.1f} s {name}")
    print(f"  {steps.sum() - slowest.sum():5.1f} s the other {len(steps) - len(slowest)} steps")
    print(f"  {seconds - steps.sum():5.1f} s dbt's start, parsing and exit", flush=True)


def main() -> None:
    builds = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(PAPERS / "study.yml", folder)
        for build in ("Cold build", "Unchanged rebuild"):
            builds[build] = cost = timed_build(folder)
            print(f"{build}: {cost.seconds:.0f} s, {cost.gigabytes:.2f} GB")
            print_slowest_steps(folder, cost.seconds)
        claims = query(folder, "from claims where is_used")
    rate, _ = report(claims, plain=False)
    plain_rate, plain_seconds = report(claims, plain=True)
    print(f"Our rate is {rate / plain_rate:.0f} times the plain one.")
    for build, cost in builds.items():
        print(f"{build}: 1/{plain_seconds / cost.seconds:.0f} of one plain chain.")


if __name__ == "__main__":
    main()
