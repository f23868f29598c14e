"""What every section of `study.yml` and of a layout has in common."""

import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from ruamel.yaml import YAML

from models_py.errors import StudyError


def load_yaml(path: Path) -> Any:
    """The base loader keeps labels such as NO and 007 as text, and refuses repeated keys."""
    return YAML(typ="base", pure=True).load(path)


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """A message for a name that is not among the known ones, with the likeliest of them."""
    names = sorted(known)
    if close := get_close_matches(name.lower(), names, n=1):
        return f"'{name}' is not a {kind}. Did you mean '{close[0]}'?"
    return f"'{name}' is not a {kind}. Choose from: {', '.join(names) or 'none'}."


def tidy(spelling: str) -> str:
    return " ".join(unicodedata.normalize("NFC", spelling).split())


def label_key(spelling: str) -> str:
    """Spellings that differ only in case or spacing are one label."""
    return tidy(spelling).lower()


def _iso_date(value: object) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise ValueError(f"'{value}' is not a date. Write it as YYYY-MM-DD.") from None


Item = TypeVar("Item")
OneOrMore = Annotated[list[Item], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
Date = Annotated[date, BeforeValidator(_iso_date)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, serialize_by_alias=True)

    @classmethod
    def read(cls, given: Mapping[str, Any], place: str = "the keywords") -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            faults = "\n".join(_describe(fault) for fault in error.errors())
            raise StudyError(f"Fix these settings, in {place}:\n{faults}") from None

    @model_validator(mode="before")
    @classmethod
    def _check_names(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given or {}
        if wrong := [str(name) for name in given if name not in cls.setting_names()]:
            raise ValueError(
                " ".join(unknown("setting", name, cls.known_names()) for name in wrong)
            )
        return {name: value for name, value in given.items() if value not in (None, "")}

    @classmethod
    def known_names(cls) -> list[str]:
        return cls.setting_names()

    @classmethod
    def setting_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]


def _describe(fault: Mapping[str, Any]) -> str:
    place = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "value_error":
        message = str(fault["ctx"]["error"])
    elif fault["type"] == "missing":
        message = "It is required."
    else:
        message = f"{fault['msg']}, not {fault['input']!r}."
    return f"- {place}: {message}" if place else f"- {message}"
