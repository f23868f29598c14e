"""Reads what the last published build said, so that this one can be compared with it."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow as pa

from models_py.warehouse.paths import StudyPaths

TEXT, DATE, NUMBER = pa.string(), pa.date32(), pa.float64()
SERIES = {"side": TEXT, "category": TEXT, "date": DATE}
FIGURE = {"bound": TEXT, "count": pa.int64(), "is_verified": pa.bool_(), "source_kind": TEXT}
CLAIM = SERIES | FIGURE | {"start_date": DATE, "period": TEXT, "event_id": TEXT, "source": TEXT}
STATISTICS = ("median", "lower", "upper")
COLUMNS = {
    "runs": {"settings": TEXT, "finished_at": pa.timestamp("us")},
    "claims": CLAIM | {"is_used": pa.bool_()},
    "fit_diagnostics": {"min_ess": NUMBER},
    "loss_estimates": SERIES | {f"cumulative_{name}": NUMBER for name in STATISTICS},
    "claim_changes": CLAIM | {f"previous_{name}": kind for name, kind in FIGURE.items()},
    "loss_changes": SERIES
    | {f"previous_{name}": NUMBER for name in (*STATISTICS, "ess", "shared_median")}
    | {"previous_date": DATE, "previous_built_at": pa.timestamp("us"), "changed_settings": TEXT},
}
# Null in a warehouse that an earlier release wrote.
ADDED_COLUMNS = "select null::varchar as event_id where false"
SCHEMA = pa.schema(
    {"table_name": TEXT} | {name: kind for part in COLUMNS.values() for name, kind in part.items()}
)


def read_last_build(paths: StudyPaths) -> pa.Table:
    """The rows of those tables, stacked. There are none unless the warehouse has them all."""
    if not paths.warehouse.is_file():
        return SCHEMA.empty_table()
    try:
        return _read(paths.warehouse)
    except duckdb.Error:
        pass  # a program that has it open for writing locks out readers, but not a copy
    with TemporaryDirectory(dir=paths.work) as folder:
        try:
            return _read(Path(shutil.copy(paths.warehouse, folder)))
        except (duckdb.IOException, duckdb.CatalogException, duckdb.BinderException):
            return SCHEMA.empty_table()  # it is damaged or in another format: start afresh


def _read(path: Path) -> pa.Table:
    query = " union all by name ".join(
        f"select '{table}' as table_name, {', '.join(columns)} "
        f"from (from main.{table} union all by name {ADDED_COLUMNS})"
        for table, columns in COLUMNS.items()
    )
    with duckdb.connect(path, read_only=True) as warehouse:
        return warehouse.sql(query).to_arrow_table().select(SCHEMA.names).cast(SCHEMA)
