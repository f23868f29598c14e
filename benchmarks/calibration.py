"""How often 95% intervals hold the truth, and whether the example converges on any seed."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks.builds import EXAMPLE, query, simulated_study, timed_build
from models_py.simulation.conflict import Shape

STUDY_SEEDS, EXAMPLE_SEEDS = range(1, 21), range(1, 11)


def coverage() -> None:
    results = []
    for seed in STUDY_SEEDS:
        with simulated_study(Shape(), seed) as (folder, truth):
            timed_build(folder)
            results.append(query(folder, "from loss_totals").merge(truth))
    totals = pd.concat(results)
    covered = totals["total"].between(totals["lower"], totals["upper"])
    width = (totals["upper"] / totals["lower"]).median()
    print(f"Intervals cover {covered.sum()} of {len(covered)} true totals ({covered.mean():.0%}).")
    print(f"The median interval's upper end is {width:.1f} times its lower end.", flush=True)


def example_seeds() -> None:
    fits = {}
    with TemporaryDirectory() as name:
        folder = shutil.copytree(
            EXAMPLE, Path(name) / "example", ignore=shutil.ignore_patterns("output")
        )
        for seed in EXAMPLE_SEEDS:
            cost = timed_build(folder, seed=seed)
            fits[seed] = query(folder, "from fit_diagnostics").assign(build_seconds=cost.seconds)
    print(pd.concat(fits).droplevel(1).round(3).to_string())


if __name__ == "__main__":
    coverage()
    example_seeds()
