"""Labels that a page, a chart or a spreadsheet might take for instructions."""

import shutil

import duckdb

from tests.support.projects import warehouse_of

SCRIPT = "</script><script>window.hacked=1</script>"
MARKUP = "<b>x</b> <a href='y'>%{y}</a> &amp;"
FORMULA = "=1+1"
LABELS = {
    "Norland (simulated)": SCRIPT,
    "Deaths": FORMULA,
    "Relief Council": MARKUP,
    "Simulated war 1": "<img src=x onerror='window.hacked=1'>",
}


def changed_warehouse(study, file, *statements):
    """A copy of a study's warehouse, changed by SQL."""
    shutil.copy(warehouse_of(study), file)
    with duckdb.connect(file) as warehouse:
        for statement in statements:
            warehouse.execute(statement).fetchall()
    return file


def relabelled_warehouse(study, file):
    changed_warehouse(study, file, "update claims set venue = 'The <i>Courier</i>'")
    texts = "from duckdb_columns() where not internal and data_type = 'VARCHAR'"
    with duckdb.connect(file) as warehouse:
        for table, name in warehouse.sql(f"select table_name, column_name {texts}").fetchall():
            warehouse.execute(
                f'update {table} set "{name}" = $new[list_position($old, "{name}")] '
                f'where list_contains($old, "{name}")',
                {"old": list(LABELS), "new": list(LABELS.values())},
            ).fetchall()
    return file
