"""One catalogue on one scale, and the words for it."""

from dataclasses import dataclass

import pyarrow as pa

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.warehouse import Row, Warehouse

MOST_POINTS = 2_000
LARGEST_KEPT = 500


@dataclass(frozen=True)
class Sample:
    warehouse: Warehouse
    catalogue: str
    scale: str

    def table(self, name: str, order: str, where: str = "true") -> pa.Table:
        return self.warehouse.table(
            f"from {name} where catalogue = ? and scale = ? and {where} order by {order}",
            self.catalogue,
            self.scale,
        )

    def points(self, name: str, order: str, where: str = "true") -> list[Row]:
        """The rows to draw: of very many, the first in `order` and an even share of the rest."""
        table = self.table(name, order, where)
        if (size := table.num_rows) > MOST_POINTS:
            step = -(-size // (MOST_POINTS - LARGEST_KEPT))
            table = table.take(
                [*range(LARGEST_KEPT), *range(LARGEST_KEPT, size - 1, step), size - 1]
            )
        return list(table.to_pylist())

    @property
    def name(self) -> str:
        return f"{self.catalogue}, {self.scale} tolls"

    @property
    def deaths(self) -> str:
        return "Deaths" if self.scale == "raw" else f"Deaths, {self.scale}"

    @property
    def unit(self) -> str:
        return "deaths" if self.scale == "raw" else "rescaled deaths"

    @property
    def meaning(self) -> str:
        if self.scale == "raw":
            return "Tolls are as recorded."
        population = wording.exact(self.warehouse.settings["reference_population"])
        dual = ", then stretched to remove their upper bound" * (self.scale == "dual")
        return f"Tolls are rescaled to a world population of {population}{dual}."


def period(row: Row) -> str:
    return f"{wording.year(row['first_year'])} to {wording.year(row['last_year'])}"


def war_tooltips(wars: list[Row]) -> list[str]:
    return [
        charts.tooltip(
            war["name"],
            f"Started in {wording.year(war['start_year'])}" if "start_year" in war else None,
            f"Toll {war['toll']:,.0f}",
        )
        for war in wars
    ]
