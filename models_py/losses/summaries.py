"""Turns a posterior into tables. Every mean and interval uses all of its draws."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray
from scipy.interpolate import BSpline

from models_py.losses.design import CELL, SERIES, Design
from models_py.losses.spline import DEGREE, basis
from models_py.losses.tables import SCHEMAS, STATISTICS

QUANTILES = (0.5, 0.025, 0.975)  # median, lower, upper


def summarize(design: Design, draws: Mapping[str, NDArray[Any]], kept: int) -> dict[str, pa.Table]:
    """`draws` start with chain and draw. The table of daily draws holds `kept` of them."""
    pooled = {
        site: values.reshape(values.shape[0] * values.shape[1], *values.shape[2:])
        for site, values in draws.items()
    }
    return _series_tables(design, pooled["log_loss_spline"], kept) | {
        "biases": _table(
            "biases", dict(design.cells[CELL]) | _statistics(np.exp(pooled["log_bias"].T))
        ),
        "correlations": _correlations(design.series, pooled["correlation"]),
    }


def _series_tables(design: Design, splines: NDArray[np.float32], kept: int) -> dict[str, pa.Table]:
    n_draws, n_days = len(splines), len(design.dates)
    matrix = BSpline.design_matrix(np.arange(1.0, n_days + 1), basis(n_days).t, DEGREE)
    chosen = np.linspace(0, n_draws - 1, min(kept, n_draws)).round().astype(int)
    dates = design.dates.to_numpy("datetime64[D]")
    numbers, repeated_dates = (
        np.arange(1, len(chosen) + 1).repeat(n_days),
        np.tile(dates, len(chosen)),
    )
    parts: dict[str, list[pa.Table]] = {"estimates": [], "draws": [], "total_draws": []}
    for index, series in design.series.sort_values(SERIES).iterrows():  # one at a time, for memory
        daily = np.exp(matrix @ splines[:, :, index].T.astype(float, order="C"))
        spans = {"daily": daily, "cumulative": daily.cumsum(axis=0)}
        columns: dict[str, dict[str, Any]] = {
            "estimates": {"date": dates},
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
            parts[name].append(
                _table(name, {k: pa.repeat(series[k], rows) for k in SERIES} | table)
            )
    return {name: pa.concat_tables(tables) for name, tables in parts.items()}


def _correlations(series: pd.DataFrame, below_diagonal: NDArray[np.float64]) -> pa.Table:
    """Both orders of each pair, so that either series can be looked up."""
    rows, columns = np.tril_indices(len(series), -1)
    first, second = series.iloc[np.r_[rows, columns]], series.iloc[np.r_[columns, rows]]
    statistics = {
        name: np.tile(values, 2) for name, values in _statistics(below_diagonal.T).items()
    }
    return _table("correlations", dict(first) | dict(second.add_prefix("other_")) | statistics)


def _statistics(values: NDArray[np.float64], prefix: str = "") -> dict[str, NDArray[np.float64]]:
    """Of each row. Sorting first is faster than letting `quantile` select."""
    quantiles = np.quantile(np.sort(values, axis=1), QUANTILES, axis=1, overwrite_input=True)
    return {
        prefix + name: row
        for name, row in zip(STATISTICS, [values.mean(axis=1), *quantiles], strict=True)
    }


def _table(name: str, columns: Mapping[Any, Any]) -> pa.Table:
    return pa.Table.from_pydict(columns, SCHEMAS[name])
