"""Runs the Great Expectations suites in `expectations/` on the normalized tables."""

import json
import logging
import os
from collections.abc import Mapping
from typing import Any

import pandas as pd
import pyarrow as pa
from ruamel.yaml import YAML

from models_py.project import PROJECT

os.environ["GX_ANALYTICS_ENABLED"] = "false"

import great_expectations as gx
from great_expectations.data_context.types.base import ProgressBarsConfig

logging.getLogger("great_expectations.data_context.types.base").setLevel(logging.WARNING)

SUITES = PROJECT / "expectations"
PLACE = {"file_id": pa.int32(), "row_number": pa.int32(), "wide_column": pa.string()}
OFFENDER = pa.struct(PLACE | {"text": pa.string()})
RESULTS = pa.schema(
    {
        "suite": pa.string(),
        "expectation": pa.string(),
        "description": pa.string(),
        "column_name": pa.string(),
        "remedy": pa.string(),
        "success": pa.bool_(),
        "rows_checked": pa.int64(),
        "observed": pa.string(),
        "offenders": pa.list_(OFFENDER),
    }
)


def load_suite(name: str) -> list[dict[str, Any]]:
    return list(YAML(typ="safe").load(SUITES / f"{name}.yml"))


def run_suites(tables: Mapping[str, pd.DataFrame]) -> pa.Table:
    """Check each table against the suite of its name. An empty table has nothing to check."""
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    source = context.data_sources.add_pandas("study")
    results = []
    for name, table in tables.items():
        if table.empty:
            continue
        whole_table = source.add_dataframe_asset(name).add_batch_definition_whole_dataframe(name)
        suite = gx.ExpectationSuite(name, expectations=load_suite(name))
        batch = whole_table.get_batch({"dataframe": table})
        outcomes = batch.validate(suite, result_format="COMPLETE").results
        results += [{"suite": name} | _describe(outcome, table) for outcome in outcomes]
    return pa.Table.from_pylist(results, RESULTS)


def _describe(outcome: Any, table: pd.DataFrame) -> dict[str, Any]:
    config, result = outcome.expectation_config, outcome.result
    if not result:  # a crash is reported like a failure, but with no result
        raise RuntimeError(
            f"{config.meta['name']} crashed: {json.dumps(outcome.exception_info, default=str)}"
        )
    column = config.meta.get("column") or config.kwargs.get("column") or config.kwargs["column_A"]
    rows = table.loc[result.get("unexpected_index_list", [])].reindex(columns=[*PLACE, column])
    return {
        "expectation": config.meta["name"],
        "description": config.description,
        "column_name": column,
        "remedy": config.meta["remedy"],
        "success": bool(outcome.success),
        "rows_checked": len(table),
        "observed": str(result.get("observed_value", f"{len(rows)} failing rows")),
        "offenders": [
            (file_id, row_number, _as_text(wide_column) or None, _as_text(value))
            for file_id, row_number, wide_column, value in rows.itertuples(index=False)
        ],
    }


def _as_text(value: Any) -> str:
    if pd.isna(value):
        return ""
    if isinstance(value, pd.Timestamp):
        return value.date().isoformat()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
