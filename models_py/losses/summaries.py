"""Turns a posterior into tables. Every mean and interval of losses uses all of its draws."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from models_py.arrays import Floats
from models_py.losses.design import CELL
from models_py.losses.model import Draws, LossModel, evenly, in_batches, thinned
from models_py.losses.tables import SCHEMAS, STATISTICS

QUANTILES = (0.5, 0.025, 0.975)  # median, lower, upper


def summarize(model: LossModel, draws: Draws, kept: int, seed: int) -> dict[str, pa.Table]:
    """The table of daily draws holds `kept` of the draws."""
    biases = _statistics(np.exp(draws["log_bias"].T[model.biases["cell"]]))
    return _series_tables(model, draws, kept) | {
        "biases": _table("biases", dict(model.biases[[*CELL, "is_learned"]]) | biases),
        "correlations": _correlations(model.series[["series_id"]], model.correlations(draws)),
        "floors": _floors(model),
        "predictions": _predictions(model, thinned(draws), seed),
    }


def _floors(model: LossModel) -> pa.Table:
    """One row for each series, day and source, with the largest of its counts of new losses."""
    dates, key = model.design.dates, ["series_id", "date", "source"]
    floors = model.floors.assign(
        date=dates[model.floors["day"]].date, start_date=dates[model.floors["first_day"]].date
    )
    floors["count"] = floors.groupby(key)["value"].transform("max")
    floors["start_date"] = floors["start_date"].where(floors["period_count"].notna(), None)
    floors = floors.sort_values([*key, "period_count"], na_position="first")
    return pa.Table.from_pandas(floors.drop_duplicates(key, keep="last"), SCHEMAS["floors"], False)


def _predictions(model: LossModel, draws: Draws, seed: int) -> pa.Table:
    """A model says nothing of the size of one event, or of when a source will backdate losses."""
    random, parts = np.random.default_rng(seed), [SCHEMAS["predictions"].empty_table()]
    for claims in in_batches(model.design.claims.query("period in ('cumulative', 'daily')")):
        counts = model.predict(draws, claims, seed).draw(random)
        labels = {"claim_key": claims["claim_key"].to_numpy()}
        parts.append(_table("predictions", labels | _statistics(counts.T)))
    return pa.concat_tables(parts)


def _series_tables(model: LossModel, draws: Draws, kept: int) -> dict[str, pa.Table]:
    n_draws, n_days = len(draws["log_total"]), len(model.design.dates)
    chosen = evenly(n_draws, kept)
    dates = model.design.dates.to_numpy("datetime64[D]")
    numbers, repeated_dates = (
        np.arange(1, len(chosen) + 1).repeat(n_days),
        np.tile(dates, len(chosen)),
    )
    parts: dict[str, list[pa.Table]] = {"estimates": [], "draws": [], "total_draws": []}
    in_order = model.design.families[["series_id"]].merge(model.series["series_id"].reset_index())
    for key, index in in_order.itertuples(index=False):  # one at a time, for memory
        daily = model.daily(draws, index)
        spans = {"daily": daily, "cumulative": daily.cumsum(axis=0)}
        columns: dict[str, dict[str, Any]] = {
            "estimates": {"date": dates, "is_extrapolated": np.arange(n_days) > model.reach[index]},
            "draws": {"draw": numbers, "date": repeated_dates},
            "total_draws": {
                "draw": np.arange(1, n_draws + 1),
                "total": spans["cumulative"][-1].copy(),
            },
        }
        for span, values in spans.items():
            columns["estimates"] |= _statistics(values, f"{span}_")
            columns["draws"][span] = values[:, chosen].T.ravel()
        for name, table in columns.items():
            rows = len(next(iter(table.values())))
            parts[name].append(_table(name, table | {"series_id": np.full(rows, key)}))
    return {name: pa.concat_tables(tables) for name, tables in parts.items()}


def _correlations(series: pd.DataFrame, below_diagonal: Floats) -> pa.Table:
    """Both orders of each pair, so that either series can be looked up."""
    rows, columns = np.tril_indices(len(series), -1)
    first, second = series.iloc[np.r_[rows, columns]], series.iloc[np.r_[columns, rows]]
    statistics = {
        name: np.tile(values, 2) for name, values in _statistics(below_diagonal.T).items()
    }
    return _table("correlations", dict(first) | dict(second.add_prefix("other_")) | statistics)


def _statistics(values: Floats, prefix: str = "") -> dict[str, Floats]:
    """Of each row. Sorting first is faster than letting `quantile` select."""
    quantiles = np.quantile(np.sort(values, axis=1), QUANTILES, axis=1, overwrite_input=True)
    return {
        prefix + name: row
        for name, row in zip(STATISTICS, [values.mean(axis=1), *quantiles], strict=True)
    }


def _table(name: str, columns: Mapping[Any, Any]) -> pa.Table:
    return pa.Table.from_pydict(columns, SCHEMAS[name])
