"""Whose data and methods the results rest on, and how to make them again."""

import json

import pyarrow as pa

from models_py.publishing.report.parts.blocks import Block, Text
from models_py.publishing.report.parts.tables import Table, label, prose
from models_py.publishing.report.parts.warehouse import Warehouse, column

METHODS = (
    "The loss models build on Radford, Dai, Stoehr, Schein, Fernandez and Sajid, “Estimating "
    "conflict losses and reporting biases”, PNAS 120(34), 2023. The tail analysis builds on "
    "Cirillo and Taleb, “On the statistical properties and tail risk of violent conflicts”, 2016. "
    "Charts are drawn by plotly.js (MIT, © Plotly, Inc.). Published data keep their own licences."
)


def provenance(warehouse: Warehouse) -> list[Block]:
    record = json.loads(warehouse.run["versions"]) | {
        name: json.dumps(value, ensure_ascii=False)
        for name, value in warehouse.settings.items()
        if value not in (None, {}, [])
    }
    return [
        Table(
            "Data",
            "The CSV has each file's address and checksum.",
            warehouse.table("select file, credit, url, sha256 from input_files order by file_id"),
            {"File": label("file"), "Credit and licence": prose("credit")},
            is_open=True,
        ),
        Text(METHODS),
        Table(
            "Versions and settings",
            "With the same files, they give the same results on the same machine.",
            pa.table({"name": list(record), "value": list(record.values())}),
            {"Name": label("name"), "Value": prose("value")},
        ),
    ]


def credit_line(warehouse: Warehouse, table: str) -> str:
    """The credits of the files behind `claims` or `wars`, for the foot of a saved chart."""
    population = "or file in (select population_source from wars)" if table == "wars" else ""
    credits = warehouse.rows(
        f"""select distinct rtrim(coalesce(credit, file), '.') as credit from input_files
        where file in (select file from {table}) {population} order by 1"""
    )
    return f"Data: {'; '.join(column(credits, 'credit'))}."
