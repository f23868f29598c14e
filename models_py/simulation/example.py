"""Writes the example study's data: `python -m models_py.simulation.example studies/example`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.random import Generator

from models_py.simulation.conflict import Conflict, Shape, simulate_conflict
from models_py.simulation.unreliable import totals, verified_claims
from models_py.simulation.wars import simulate_wars

SEED = 1
SHAPE = Shape(days=120, sources=4, totals=10, daily=0, rate=20)
BATTLE, LULL = slice(38, 43), slice(70, 95)  # days
BATTLE_TEMPO, MONITOR_SEES = 12, 0.9
NAMES = {
    "side": {"Side 1": "Norland (simulated)", "Side 2": "Sudmark (simulated)"},
    "category": {"Category 1": "Deaths", "Category 2": "Vehicles"},
    "source": {
        "Source 1": "Norland Defence Ministry",
        "Source 2": "Sudmark General Staff",
        "Source 3": "Harbour Institute",
        "Source 4": "Relief Council",
        "Monitor": "Border Monitor",
        "Register": "Photo Register",
    },
}


def _daily_reports(conflict: Conflict, random: Generator) -> Iterator[pd.DataFrame]:
    for series, running in enumerate(conflict.running):
        seen = random.binomial(np.diff(running, prepend=0), MONITOR_SEES)
        days = totals(conflict, series, "Monitor", np.arange(SHAPE.days), seen)
        yield days.assign(period="daily")


def write_example(folder: Path) -> None:
    tempo, random = np.ones(SHAPE.days), np.random.default_rng(SEED)
    tempo[BATTLE], tempo[LULL] = BATTLE_TEMPO, 0
    conflict = simulate_conflict(SHAPE, SEED, tempo)
    register = verified_claims(conflict, random, SHAPE.totals).query("category == 'Category 2'")
    claims = pd.concat([conflict.claims, register, *_daily_reports(conflict, random)])
    claims = claims.drop(columns=["is_verified"]).sort_values("date", kind="stable")
    claims, truth = claims.replace(NAMES), conflict.truth.replace(NAMES)
    tables = {"claims": claims, "truth": truth, "wars": simulate_wars(300, SEED)}
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    write_example(Path(sys.argv[1]))
