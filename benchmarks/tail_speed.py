"""The tail analysis against a loop of SciPy fits, and against pyextremes' bootstrap."""

import json
import os
import shutil
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from pyextremes import EVA
from ruamel.yaml import YAML
from scipy.stats import genpareto

from benchmarks.builds import PAPERS, timed_build
from models_py.simulation.wars import simulate_wars
from models_py.tail import resampling
from models_py.tail.pareto import fit_pareto
from models_py.tail.profile import best_fits
from tests.support.projects import query

SAMPLES, LOOPED, THRESHOLD = 100_000, 300, 25_000


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def tail_seconds(folder: Path) -> float:
    """Of every tail model and test in the last build, SQL and Python alike."""
    nodes = json.loads((folder / "target" / "manifest.json").read_text("utf-8"))["nodes"]
    results = json.loads((folder / "target" / "run_results.json").read_text("utf-8"))["results"]
    paths = {name: node["original_file_path"] for name, node in nodes.items()}
    return sum(r["execution_time"] for r in results if "tail" in paths[r["unique_id"]])


def compare_resampling(tolls: np.ndarray) -> float:
    """Returns the seconds of one SciPy fit."""
    fit = fit_pareto(tolls, THRESHOLD)
    schemes = {
        "dropping": resampling.dropping(fit, 1, len(fit.excesses) // 10),
        "uniform tolls": resampling.uniform_tolls(fit, tolls / 1.5, tolls * 1.5),
        "bootstrap": resampling.bootstrap(fit),
    }
    for name, scheme in schemes.items():
        rows = scheme.draw(np.random.default_rng(1), LOOPED)
        loop, theirs = timed(lambda rows=rows: [genpareto.fit(r[r > 0], floc=0)[0] for r in rows])  # type: ignore[misc]
        cpu = time.process_time()
        ours, xi = timed(lambda scheme=scheme: resampling.refit(fit, scheme, SAMPLES, 1))  # type: ignore[misc]
        cpu, each = time.process_time() - cpu, loop / LOOPED
        print(
            f"{name}: SciPy {each * 1e3:.1f} ms a sample, ours {ours / SAMPLES * 1e6:.1f} µs: "
            f"{each * SAMPLES / ours:,.0f} times, or {each * SAMPLES / cpu:,.0f} a core. Largest "
            f"gap in xi {np.abs(best_fits(rows, fit.theta)[0] - theirs).max():.0e}; "
            f"{np.isnan(xi).sum()} without a fit."
        )
    for samples in (SAMPLES, 10 * SAMPLES):
        tracemalloc.start()
        resampling.refit(fit, scheme, samples, 1)
        print(f"{samples:,} samples: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at the peak")
        tracemalloc.stop()

    model = EVA(pd.Series(tolls, pd.date_range("1900", periods=len(tolls), freq="10D")))
    model.get_extremes("POT", threshold=THRESHOLD, r="24h")
    model.fit_model("MLE", "genpareto")
    seconds, _ = timed(lambda: model.get_return_value(100, alpha=0.95, n_samples=LOOPED))
    print(
        f"pyextremes' bootstrap, on {os.cpu_count()} cores: {seconds / LOOPED * 1e3:.1f} ms a "
        f"sample, {seconds / LOOPED * SAMPLES / ours:,.0f} times ours"
    )
    return each


def main() -> None:
    with TemporaryDirectory() as name:
        folder, yaml = Path(name), YAML()
        settings = yaml.load(PAPERS / "study.yml")
        settings["files"] = [file for file in settings["files"] if file["layout"] != "replication"]
        yaml.dump(settings, folder / "study.yml")
        cold, unchanged = (timed_build(folder) and tail_seconds(folder) for _ in range(2))
        tolls = query(folder, "select raw_mid from wars where is_used and catalogue = 'brecke'")
        each = compare_resampling(tolls["raw_mid"].to_numpy())
        for label, seconds in (("cold", cold), ("unchanged", unchanged)):
            print(f"The papers' tail, {label}: {seconds:.1f} s, {seconds / each:,.0f} SciPy fits")

        for wars in (300, 3000):
            shutil.rmtree(folder)
            folder.mkdir()
            simulate_wars(wars, seed=2).to_csv(folder / "wars.csv", index=False)
            cost = timed_build(folder, upper_bound=1e14)
            print(f"{wars:,} wars: {tail_seconds(folder):.0f} s, {cost.gigabytes:.1f} GB")


if __name__ == "__main__":
    main()
