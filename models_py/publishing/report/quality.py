"""What was read, what was doubted, and what was checked."""

from models_py.publishing.report.parts.blocks import Block
from models_py.publishing.report.parts.tables import Table, label, number, prose, term, yes_no
from models_py.publishing.report.parts.warehouse import Warehouse

FLAGS = """
    select flag, is_set_aside, count(*) as flags,
        first(concat(file || ', ', 'row ' || row_number || ': ', detail) order by file, row_number,
            detail) as first_case
    from input_flags group by all order by flags desc, flag, is_set_aside
"""


def quality(warehouse: Warehouse) -> list[Block]:
    return [
        Table(
            "Files",
            "A row that cannot be read stops the build. A doubtful one is flagged.",
            warehouse.table("from input_files order by file_id"),
            {
                "File": label("file"),
                "Rows read": number("rows_read"),
                "Used": number("rows_used"),
                "Set aside": number("rows_set_aside"),
                "Flagged": number("rows_flagged"),
            },
            is_open=True,
        ),
        Table(
            "Doubts about the inputs",
            "The warehouse's table input_flags lists every one.",
            warehouse.table(FLAGS),
            {
                "Flag": term("flag"),
                "Times": number("flags"),
                "Set aside": yes_no("is_set_aside"),
                "First case": prose("first_case"),
            },
            is_open=True,
        ),
        Table(
            "Checks on the inputs",
            "A build is published only if all of them pass.",
            warehouse.table("from quality_checks order by suite, expectation"),
            {
                "Input": term("suite"),
                "Rule": prose("description"),
                "Rows": number("rows_checked"),
                "Passed": yes_no("success"),
            },
        ),
    ]
