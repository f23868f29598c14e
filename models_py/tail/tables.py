"""Fits a frame of samples, one to a row, and returns typed tables.

Each row has `sample_id`, `threshold` and `tolls` (a list). A sample that cannot be fitted keeps
its row, with the reason.
"""

from collections.abc import Callable
from typing import Any

import pyarrow as pa

from models_py.tail.pareto import NoFitError, ParetoFit, fit_pareto
from models_py.tail.shadow import shadow_moments

Describe = Callable[[ParetoFit, dict[str, Any]], dict[str, float]]


def pareto_table(samples: pa.Table) -> pa.Table:
    def describe(fit: ParetoFit, _: dict[str, Any]) -> dict[str, float]:
        return {"xi_se": fit.xi_se, "sigma_se": fit.sigma_se}

    return _fit_each(samples, describe, ["xi_se", "sigma_se"])


def shadow_table(samples: pa.Table) -> pa.Table:
    """The tolls must be dual ones, for the row's `threshold` and `upper_bound`."""

    def describe(fit: ParetoFit, sample: dict[str, Any]) -> dict[str, float]:
        bounds = sample["threshold"], sample["upper_bound"]
        best = shadow_moments(fit.xi, fit.sigma, *bounds)._asdict()
        edge = shadow_moments(*fit.likelihood_contour(), *bounds)._asdict()
        return {
            f"shadow_{name}{suffix}": float(value)
            for name in best
            for suffix, value in (
                ("", best[name]),
                ("_lower", edge[name].min()),
                ("_upper", edge[name].max()),
            )
        }

    columns = [
        f"shadow_{name}{suffix}" for name in ("mean", "sd") for suffix in ("", "_lower", "_upper")
    ]
    return _fit_each(samples, describe, columns)


def _fit_each(samples: pa.Table, describe: Describe, columns: list[str]) -> pa.Table:
    rows = []
    for sample in samples.to_pylist():
        row = {"sample_id": sample["sample_id"]}
        try:
            fit = fit_pareto(sample["tolls"], sample["threshold"])
            rows.append(row | {"xi": fit.xi, "sigma": fit.sigma} | describe(fit, sample))
        except NoFitError as reason:
            rows.append(row | {"no_fit_reason": str(reason)})
    numbers = dict.fromkeys(["xi", "sigma", *columns], pa.float64())
    return pa.Table.from_pylist(
        rows, pa.schema({"sample_id": pa.int64(), "no_fit_reason": pa.string()} | numbers)
    )
