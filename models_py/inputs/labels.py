"""Sources, venues, sides and categories as a study and its layouts declare them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from models_py.sections import OneOrMore, Section, label_key, tidy

SECTIONS = {"source": "sources", "venue": "venues", "side": "sides", "category": "categories"}
# Each applies only where the study has a category of the parent's name.
USUAL_PARENTS = {
    prefix + part: prefix + "casualties"
    for prefix in ("", "military ", "civilian ")
    for part in ("deaths", "injuries")
}


class Label(Section):
    aliases: OneOrMore[str] = Field(default=[])


class Source(Label):
    group: str | None = None
    kind: Literal["party", "third_party", "verified"] | None = None
    side: str | None = None
    follows: str | None = None
    mixed: bool | None = None

    @model_validator(mode="after")
    def _check_side(self) -> Self:
        if self.side and self.kind not in (None, "party"):
            raise ValueError("Only a source of kind `party` has a `side`.")
        return self


class Category(Label):
    parent: str | None = None


class Labels(Section):
    sources: dict[str, Source] = Field(default={})
    venues: dict[str, Label] = Field(default={})
    sides: dict[str, Label] = Field(default={})
    categories: dict[str, Category] = Field(default={})

    @field_validator(*SECTIONS.values())
    @classmethod
    def _check_spellings(cls, labels: dict[str, Label]) -> dict[str, Label]:
        owners: dict[str, str] = {}
        for name, label in labels.items():
            for spelling in (name, *label.aliases):
                owner = owners.setdefault(label_key(spelling), name)
                if owner != name:
                    raise ValueError(f"'{spelling}' stands for both '{owner}' and '{name}'.")
        return labels


class Glossary:
    """A study's labels laid over its layouts' labels. Links that nest or loop are a ValueError."""

    def __init__(self, study: Labels, layouts: Sequence[Labels]) -> None:
        self._names: dict[tuple[str, str], str] = {}
        self._entries: dict[tuple[str, str], dict[str, Any]] = {}
        for labels in (study, *layouts):
            for kind, section in SECTIONS.items():
                for name, label in getattr(labels, section).items():
                    self._add(kind, name, label, "study" if labels is study else "layout")
        for kind, name in list(self._entries):
            self._link(kind, name)

    def name(self, kind: str, spelling: str) -> str:
        """The label that a spelling stands for. One that is not declared is noted as mentioned."""
        return self._add(kind, spelling, Label(), "mention")

    def rows(self) -> Iterator[dict[str, Any]]:
        for (kind, name), entry in self._entries.items():
            yield entry | {"kind": kind, "label": name}
        for part, whole in USUAL_PARENTS.items():
            yield {"kind": "category", "label": part, "parent": whole, "origin": "usual"}

    def _add(self, kind: str, spelling: str, label: Label, origin: str) -> str:
        """What was said first stands: a later entry only fills in what is missing."""
        known = (self._names.get((kind, label_key(s))) for s in (spelling, *label.aliases))
        name = next(filter(None, known), tidy(spelling))
        entry = self._entries.setdefault((kind, name), {"origin": origin, "spellings": []})
        for alias in (spelling, *label.aliases):
            if (kind, label_key(alias)) not in self._names:
                self._names[kind, label_key(alias)] = name
                entry["spellings"].append(alias)
        given = label.model_dump(exclude={"aliases"}, exclude_none=True)
        entry["given"] = given | entry.get("given", {})
        return name

    def _given(self, kind: str, name: str, link: str) -> str | None:
        spelling = self._entries[kind, name]["given"].get(link)
        return self.name(kind, spelling) if spelling else None

    def _group(self, source: str) -> str:
        return self._given("source", source, "group") or source

    def _leader(self, source: str) -> str | None:
        """Whom a source follows, or else its group, which may follow someone in turn."""
        group = self._group(source)
        return self._given("source", source, "follows") or (group if group != source else None)

    def _parent(self, category: str) -> str | None:
        usual = USUAL_PARENTS.get(label_key(category), "")
        return self._given("category", category, "parent") or self._names.get(("category", usual))

    def _link(self, kind: str, name: str) -> None:
        entry = self._entries[kind, name]
        if kind == "category":
            _end_of_chain(name, self._parent, "`parent`")
            entry["parent"] = self._given(kind, name, "parent")
        elif kind == "source":
            group = self._group(name)
            if self._group(group) != group:
                raise ValueError(
                    f"'{group}' is a group, and groups do not nest. "
                    f"Put its members in '{self._group(group)}' directly."
                )
            own, shared = entry["given"], self._entries[kind, group]["given"]
            stance = own if own.keys() & {"kind", "side"} else shared
            source_kind = stance.get("kind") or ("party" if "side" in stance else None)
            entry |= {
                "parent": group,
                "follows": self._given(kind, name, "follows"),
                "voice": _end_of_chain(name, self._leader, "`follows` and `group`"),
                "source_kind": source_kind,
                "is_mixed": own.get("mixed"),
            }
            if source_kind == "party" and (side := own.get("side") or shared.get("side")):
                entry["source_side"] = self.name("side", side)


def _end_of_chain(start: str, step: Callable[[str], str | None], links: str) -> str:
    chain = [start]
    while following := step(chain[-1]):
        if following in chain:
            raise ValueError(
                f"The links of {links} run in a circle: {' > '.join([*chain, following])}. "
                "Remove one."
            )
        chain.append(following)
    return chain[-1]
