"""Writes the example study's data: `python -m models_py.simulation.example studies/example`."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

from models_py.simulation.conflict import Shape, simulate_conflict
from models_py.simulation.unreliable import verified_claims
from models_py.simulation.wars import simulate_wars

SEED = 1
SHAPE = Shape(days=120, totals=10)
NAMES = {
    "side": {"Side 1": "Norland (simulated)", "Side 2": "Sudmark (simulated)"},
    "category": {"Category 1": "Deaths", "Category 2": "Vehicles"},
    "source": {
        "Source 1": "Norland Defence Ministry",
        "Source 2": "Sudmark General Staff",
        "Source 3": "Border Monitor",
        "Source 4": "Relief Council",
        "Source 5": "Harbour Institute",
        "Register": "Photo Register",
    },
}


def write_example(folder: Path) -> None:
    conflict = simulate_conflict(SHAPE, SEED)
    register = verified_claims(conflict, np.random.default_rng(SEED), SHAPE.totals)
    claims = pd.concat([conflict.claims, register.query("category == 'Category 2'")])
    claims = claims.drop(columns=["is_verified"]).sort_values("date", kind="stable")
    claims, truth = claims.replace(NAMES), conflict.truth.replace(NAMES)
    tables = {"claims": claims, "truth": truth, "wars": simulate_wars(300, SEED)}
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


if __name__ == "__main__":
    write_example(Path(sys.argv[1]))
