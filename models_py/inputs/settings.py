"""The settings of `study.yml`. `docs/settings.md` describes them."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from difflib import get_close_matches
from pathlib import PurePath
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from models_py.inputs.layouts import LAYOUTS


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """A message for a name that is not among the known ones, with the likeliest of them."""
    names = sorted(known)
    if close := get_close_matches(name.lower(), names, n=1):
        return f"'{name}' is not a {kind}. Did you mean '{close[0]}'?"
    return f"'{name}' is not a {kind}. Choose from: {', '.join(names) or 'none'}."


def _label_key(spelling: str) -> str:
    """Spellings that differ only in case or spacing are one label."""
    return " ".join(spelling.lower().split())


def _iso_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise ValueError(f"'{value}' is not a date. Write it as YYYY-MM-DD.") from None


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise ValueError(f"'{name}' is not a text encoding, such as cp1252 or cp1251.") from None
    return name


Date = Annotated[date, BeforeValidator(_iso_date)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Year = Annotated[int, Field(ge=-99_999, le=9999)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _check_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given or {}
        if wrong := [str(name) for name in given if name not in cls.model_fields]:
            raise ValueError(
                " ".join(unknown("setting", name, cls.known_names()) for name in wrong)
            )
        return {name: value for name, value in given.items() if value not in (None, "")}

    @classmethod
    def known_names(cls) -> list[str]:
        return list(cls.model_fields)


class Conventions(Section):
    """How files are written. A study sets them for all its own files, and a file for itself."""

    encoding: Annotated[str, AfterValidator(_known_encoding)] | None = None
    date_order: Literal["day_first", "month_first"] | None = None
    thousands_separator: Literal[",", "."] | None = None


class File(Conventions):
    layout: str
    path: str | None = None
    catalogue: str | None = None

    @field_validator("layout")
    @classmethod
    def _check_layout(cls, layout: str) -> str:
        if layout not in LAYOUTS:
            raise ValueError(unknown("layout", layout, LAYOUTS))
        return layout

    @model_validator(mode="after")
    def _check_path(self) -> Self:
        if not (self.path or LAYOUTS[self.layout].published):
            raise ValueError(f"A file with layout '{self.layout}' needs a `path`.")
        return self

    @property
    def catalogue_name(self) -> str | None:
        if LAYOUTS[self.layout].holds != "wars":
            return None
        return self.catalogue or (PurePath(self.path).stem if self.path else self.layout)


class Label(Section):
    aliases: list[str] = []


class Source(Label):
    group: str | None = None


class Category(Label):
    parent: str | None = None


class Catalogue(Section):
    first_year: Year | None = None
    last_year: Year | None = None
    complete_above: Positive | None = None
    raw_threshold: Positive | None = None
    rescaled_threshold: Positive | None = None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        first, last = self.first_year, self.last_year
        if first is not None and last is not None and first > last:
            raise ValueError("`first_year` is after `last_year`.")
        if last is not None and last > (date.today() + timedelta(days=1)).year:
            raise ValueError("`last_year` is in the future. Give the last year that it covers.")
        return self


class Settings(Conventions):
    files: list[File] = []
    simulated: bool = False
    count_repeats: bool = False

    start: Date | None = None
    end: Date | None = None
    sources: dict[str, Source] = {}
    sides: dict[str, Label] = {}
    categories: dict[str, Category] = {}
    model: Literal["paper"] = "paper"
    seed: int = Field(1, ge=0, lt=2**63)
    draws: int = Field(500, ge=1, le=4000)
    max_iterations: int = Field(20_000, ge=20, le=1_000_000)

    catalogues: dict[str, Catalogue] = {}
    raw_threshold: Positive = 25_000
    rescaled_threshold: Positive = 145_000
    reference_population: Positive = 7.2e9
    upper_bound: Positive | None = None
    arrivals_since: Year = 1500
    change_year: Year = 1945
    resamples: int = Field(100_000, ge=1, le=1_000_000)

    @classmethod
    def known_names(cls) -> list[str]:
        return [*cls.model_fields, "study"]

    @field_validator("sources", "sides", "categories")
    @classmethod
    def _check_spellings(cls, labels: dict[str, Label]) -> dict[str, Label]:
        owners: dict[str, str] = {}
        for name, label in labels.items():
            for spelling in (name, *label.aliases):
                owner = owners.setdefault(_label_key(spelling), name)
                if owner != name:
                    raise ValueError(f"'{spelling}' stands for both '{owner}' and '{name}'.")
        return labels

    @field_validator("sources")
    @classmethod
    def _check_groups(cls, sources: dict[str, Source]) -> dict[str, Source]:
        groups = {_label_key(source.group) for source in sources.values() if source.group}
        for name, source in sources.items():
            spellings = {_label_key(spelling) for spelling in (name, *source.aliases)}
            if source.group and _label_key(source.group) not in spellings and spellings & groups:
                raise ValueError(
                    f"'{name}' is a group, and groups do not nest. "
                    f"Put its members in '{source.group}' directly."
                )
        return sources

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.start and self.end and self.end < self.start:
            raise ValueError("`end` is before `start`.")
        if self.end and self.end > date.today() + timedelta(days=1):
            raise ValueError("`end` is in the future. Leave it out while the conflict goes on.")
        bound = self.upper_bound or self.reference_population
        holders: list[Settings | Catalogue] = [self, *self.catalogues.values()]
        if any(max(h.raw_threshold or 0, h.rescaled_threshold or 0) >= bound for h in holders):
            raise ValueError(f"The thresholds must be under the upper bound, {bound:,.0f}.")
        if sum(LAYOUTS[file.layout].holds == "population" for file in self.files) > 1:
            raise ValueError("`files` lists more than one population table. Keep one.")
        catalogues = {file.catalogue_name for file in self.files if file.catalogue_name}
        for name in self.catalogues.keys() - catalogues:
            raise ValueError(unknown("catalogue of this study", name, catalogues))
        return self
