"""The kinds of file that a study can hold. Each has a staging model of the same name."""

from dataclasses import dataclass
from typing import Literal

from models_py.inputs import published
from models_py.inputs.published import PublishedFile


@dataclass(frozen=True)
class Layout:
    """Column names are in lower case, with `_` for each run of spaces and punctuation."""

    holds: Literal["claims", "wars", "population"]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()  # at least one of these is required
    published: PublishedFile | None = None  # read when the study gives no path

    @property
    def columns(self) -> tuple[str, ...]:
        return self.required + self.one_of + self.optional


LAYOUTS = {
    "claims": Layout(
        holds="claims",
        required=("date", "source", "side", "category", "count"),
        optional=(
            *("period", "start_date", "bound", "count_high", "reported_on"),
            *("venue", "url", "source_kind", "source_side"),
        ),
    ),
    "replication": Layout(
        holds="claims",
        required=(
            *("days", "loss_count", "claim_source", "time_frame"),
            *("loss_country", "minimum", "maximum", "category"),
        ),
        published=published.REPLICATION_CLAIMS,
    ),
    "wars": Layout(
        holds="wars",
        required=("name", "start_year"),
        one_of=("low", "mid", "high"),
        optional=("end_year", "population", "part_of"),
    ),
    "wikipedia": Layout(
        holds="wars",
        required=("event", "timepoint_start", "timepoint_end", "quantity_outcome_1"),
        optional=("comment",),
        published=published.WIKIPEDIA_WARS,
    ),
    "brecke": Layout(
        holds="wars",
        required=("name", "startyear", "endyear", "totalfatalities"),
        published=published.BRECKE_CATALOGUE,
    ),
    "population": Layout(holds="population", required=("year", "population")),
    "owid_population": Layout(
        holds="population",
        required=("entity", "year", "world_population_over_12000_years_various_sources_2016"),
        published=published.WORLD_POPULATION,
    ),
}
