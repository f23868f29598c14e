import pytest

from tests.support.projects import query, run_dbt

SIZES = "select table_name, estimated_size from duckdb_tables()"
TYPES = "select table_name, column_name, data_type from information_schema.columns order by all"


@pytest.mark.parametrize(
    ("removed", "empty", "filled"),
    [("claims.csv", "loss_totals", "tail_fits"), ("wars.csv", "tail_fits", "loss_totals")],
)
def test_one_file_alone_is_a_study(built_example, example, removed, empty, filled):
    for name in (removed, "study.yml"):
        (example / name).unlink()
    run_dbt(example, "build")
    sizes = dict(query(example, SIZES).to_numpy())
    assert sizes[empty] == 0
    assert sizes[filled] > 0
    assert query(example, TYPES).equals(query(built_example[0], TYPES))
