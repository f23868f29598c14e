"""Every data figure and table of the tail paper, for one catalogue and scale at a time."""

from dataclasses import replace

from models_py.publishing.report.parts.blocks import Block, Figure, Group, Picker, Text
from models_py.publishing.report.parts.warehouse import Warehouse
from models_py.publishing.report.tail.arrivals import arrivals
from models_py.publishing.report.tail.fit import fit
from models_py.publishing.report.tail.sample import MOST_POINTS, Sample
from models_py.publishing.report.tail.tolls import tolls

SAMPLES = """
    select catalogue, scale, count(*) as wars from tail_ranks
    group by catalogue, scale order by catalogue, scale = 'dual', scale
"""


def evidence_picker(warehouse: Warehouse) -> Picker:
    views = []
    for row in warehouse.rows(SAMPLES):
        sample = Sample(warehouse, row["catalogue"], row["scale"])
        thinned = f" Charts draw at most {MOST_POINTS:,} of them." * (row["wars"] > MOST_POINTS)
        context = (
            f"The middle estimates of {row['wars']:,} wars' tolls.{thinned} {sample.meaning} "
            "Figure and table numbers are those of Cirillo and Taleb (2016)."
        )
        blocks: list[Block] = [Text(context)]
        parts = {"The tolls": tolls, "The Pareto fit": fit, "When wars start": arrivals}
        for title, part in parts.items():
            named = [
                replace(block, subject=sample.name, context=context)
                if isinstance(block, Figure)
                else block
                for block in part(sample)
            ]
            blocks.append(Group(title, named, is_grid=True))
        views.append((sample.name, blocks))
    return Picker("Catalogue and scale", views)
