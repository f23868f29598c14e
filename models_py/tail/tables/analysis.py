"""Runs every requested fit. One that a sample cannot support keeps its row, with the reason."""

from collections.abc import Iterable, Iterator
from itertools import chain
from threading import Event

import numpy as np
import pandas as pd
import pyarrow as pa

from models_py.tail.tables import fits, history, risks, robustness
from models_py.tail.tables.sample import Row, Sample
from models_py.tail.tables.schemas import SCHEMAS
from models_py.tail.wars import Wars

GROUP = ["catalogue", "scale", "variant"]


def analyse_tail(
    wars: pd.DataFrame,
    samples: pd.DataFrame,
    *,
    seed: int,
    resamples: int,
    change_year: int,
    stop: Event,
) -> dict[str, pa.Table]:
    """The frames are those of `int_tail_wars` and `int_tail_samples`, in any row order."""
    ordered = wars.sort_values(["mid", *Wars._fields])
    by_group = {key: _as_arrays(group) for key, group in ordered.groupby(GROUP)}
    no_wars = _as_arrays(wars[:0])
    samples = samples.sort_values([*GROUP, "toll", "first_year", "threshold", "upper_bound"])
    requests = pa.Table.from_pandas(samples).to_pylist()

    def wanted(purpose: str, tolls: tuple[str, ...] = ("mid",)) -> Iterator[Sample]:
        for request in requests:
            if stop.is_set():
                raise InterruptedError("The tail analysis was stopped.")
            if request["purpose"] == purpose and request["toll"] in tolls:
                group = by_group.get(tuple(request[column] for column in GROUP), no_wars)
                yield Sample(request, group.since(request["first_year"]), seed)

    resampled = [r for s in wanted("reference") for r in robustness.resampled_rows(s, resamples)]
    rows: dict[str, Iterable[Row]] = {
        "fits": map(fits.fit_row, wanted("reference", ("low", "mid", "high"))),
        "thresholds": fits.threshold_rows(wanted("stability")),
        "tests": chain(
            *map(fits.form_tests, wanted("reference")),
            *map(history.arrival_tests, wanted("history")),
        ),
        "robustness": chain(resampled, map(robustness.variant_row, wanted("variant"))),
        "robustness_histogram": (r | bar for r in resampled for bar in r.get("histogram", [])),
        "shadow_moments": map(risks.shadow_row, wanted("shadow")),
        "arrivals": map(history.arrival_row, wanted("history")),
        "long_peace": (
            row for s in wanted("history") for row in history.long_peace_rows(s, change_year)
        ),
        "risks": (row for s in wanted("risk") for row in risks.risk_rows(s, change_year)),
    }
    return {name: _as_table(list(rows[name]), schema) for name, schema in SCHEMAS.items()}


def _as_arrays(wars: pd.DataFrame) -> Wars:
    tolls = (wars[column].to_numpy(float) for column in Wars._fields[1:])
    return Wars(wars["start_year"].to_numpy(np.int64), *tolls)


def _as_table(rows: list[Row], schema: pa.Schema) -> pa.Table:
    """NaN is stored as null."""
    arrays = [pa.array([r.get(c.name) for r in rows], c.type, from_pandas=True) for c in schema]
    return pa.table(arrays, schema).sort_by([("catalogue", "ascending"), ("scale", "ascending")])
