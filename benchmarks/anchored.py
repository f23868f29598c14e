"""The anchored model's cost: against the paper's model, on the whole war, and as studies grow."""

import resource
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd

from benchmarks.builds import PAPERS, ROOT, gigabytes, start_dbt
from benchmarks.shapes import SEED, USUAL, gradient_microseconds
from models_py.losses.fit import bind_model, fit_losses
from models_py.simulation.conflict import simulate_conflict
from models_py.warehouse.loss_fit import LossInputs, loss_inputs
from models_py.warehouse.paths import StudyPaths

INPUTS = ("int_fitted_claims", "int_loss_options")
SHAPES = {
    "usual": USUAL,
    "10x days": replace(USUAL, days=10 * USUAL.days),
    "10x series": replace(USUAL, categories=10 * USUAL.categories),
    "10x claims a source": replace(USUAL, totals=USUAL.days, daily=165),
}


def read_study(study: Path) -> LossInputs:
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(study, folder, ignore=shutil.ignore_patterns("output"), dirs_exist_ok=True)
        selection = ["--indirect-selection", "empty", "--select", *(f"+{name}" for name in INPUTS)]
        start_dbt(folder, "build", *selection).communicate()
        with duckdb.connect(StudyPaths(folder).work / "ledger.duckdb") as work:
            return loss_inputs(*(work.table(f"intermediate.{name}") for name in INPUTS))


def measure(inputs: LossInputs, model: str) -> dict[str, float]:
    """One fit to convergence, with compilation and summaries."""
    wall, core = time.perf_counter(), time.process_time()
    fit = fit_losses(inputs.claims, **inputs.options | {"model": model}, show_progress=False)
    return {
        "seconds": time.perf_counter() - wall,
        "core-seconds": time.process_time() - core,
        "GB": gigabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss),
        "iterations": fit.posterior.diagnostics.transitions,
    }


def main() -> None:
    replication, ukraine = read_study(PAPERS), read_study(ROOT / "studies" / "ukraine")
    fits = {
        "replication, anchored": (replication, "anchored"),
        "replication, paper": (replication, "paper"),
        "Ukraine, anchored": (ukraine, "anchored"),
    }
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        table = pd.DataFrame({n: pool.submit(measure, *fit).result() for n, fit in fits.items()}).T
    ratio = table["core-seconds"] / table["core-seconds"].iloc[0]
    print(table.assign(ratio=ratio).round(2).to_string(), flush=True)

    for name, shape in SHAPES.items():
        claims = simulate_conflict(shape, SEED).claims.rename(columns={"source": "source_group"})
        print(f"{name}: {gradient_microseconds(bind_model(claims).target):.0f} µs a gradient")


if __name__ == "__main__":
    main()
