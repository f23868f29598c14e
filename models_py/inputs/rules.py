"""Rules that change or set aside chosen claims. SQL applies them; see `docs/rules.md`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from models_py.sections import Date, OneOrMore, Section

Period = Literal["cumulative", "daily", "event", "backdated"]
Bound = Literal["point", "min", "max"]

LEAST_SHARE, NARROWEST_RANGE = 0.01, 1.05


def _share_range(given: Any) -> tuple[float, float]:
    """Two shares, each written as 0.6 or as 60%."""
    try:
        texts = [str(share).strip() for share in given] if isinstance(given, list | tuple) else []
        least, most = (float(t.removesuffix("%")) / (100 if "%" in t else 1) for t in texts)
    except ValueError:
        raise ValueError("Give the least and the most, such as [60%, 95%].") from None
    if not LEAST_SHARE <= least <= most <= 1:
        raise ValueError("Give shares from 1% to 100%, the lower first, such as [60%, 95%].")
    if round(most / least, 9) < NARROWEST_RANGE:
        raise ValueError("The range is too narrow. Make it at least as wide as [95%, 100%].")
    return least, most


class Selector(Section):
    """A claim is selected if it meets every condition given, by any one of its values."""

    source: OneOrMore[str] = Field(default=[])
    side: OneOrMore[str] = Field(default=[])
    category: OneOrMore[str] = Field(default=[])
    period: OneOrMore[Period] = Field(default=[])
    bound: OneOrMore[Bound] = Field(default=[])
    count: OneOrMore[Annotated[int, Field(ge=0, lt=2**53)]] = Field(default=[])
    date: OneOrMore[Date] = Field(default=[])
    since: Date | None = None
    until: Date | None = None
    file: OneOrMore[str] = Field(default=[])
    layout: OneOrMore[str] = Field(default=[])
    row: OneOrMore[Annotated[int, Field(ge=1, lt=2**31)]] = Field(default=[])
    category_contains: str | None = None
    url_contains: str | None = None


class Rule(Section):
    where: Selector = Selector()
    source: str | None = None
    side: str | None = None
    category: str | None = None
    add_to: str | None = None
    date: Date | None = None
    period: Period | None = None
    bound: Bound | None = None
    event_id: str | None = None
    other_days: Literal["zero", "unknown"] | None = None
    verified: bool | None = None
    confirmed: bool | None = None
    sees: Annotated[tuple[float, float], BeforeValidator(_share_range)] | None = None
    restart: Date | None = None
    set_aside: str | None = None

    @model_validator(mode="after")
    def _check_effect(self) -> Self:
        if all(effect in (None, "") for effect in self.model_dump(exclude={"where"}).values()):
            raise ValueError("The rule does nothing. Give it an effect, such as `set_aside`.")
        if self.category and self.add_to:
            raise ValueError("Give `category` or `add_to`, not both.")
        return self


class Copy(Section):
    """Claims that only restate other claims, perhaps late, rounded or multiplied."""

    where: Selector
    of: Selector | None = None  # without it, the earlier claims of the copy's own source group
    times: OneOrMore[Annotated[float, Field(gt=0, allow_inf_nan=False)]] = Field([1], min_length=1)
    within_days: int = Field(1, ge=0, le=366)
    tolerance: float = Field(0, ge=0, le=0.5)
