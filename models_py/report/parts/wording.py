"""Numbers and dates in words, rounded to the precision that they have."""

import math
from collections.abc import Sequence
from datetime import date

MISSING = "–"


def rounded(value: float, unit: float = math.inf, *, whole: bool = False) -> str:
    """To two significant figures, or to the power of ten `unit` if that is finer."""
    if not math.isfinite(value):
        return "no limit"
    if value == 0:
        return "0"
    unit = min(unit, _power_under(abs(value)) / 10)
    unit = max(unit, 1) if whole else unit
    value = round(value / unit) * unit
    for size, name in ((1e9, " billion"), (1e6, " million"), (0, "")):
        if abs(value) >= size:
            decimals = max(0, -round(math.log10(unit / (size or 1))))
            if decimals <= 2 or not size:
                return f"{value / (size or 1):,.{decimals}f}{name}".replace("-", "−")
    raise AssertionError


def estimate(
    middle: float, lower: float | None, upper: float | None, *, whole: bool = False
) -> tuple[str, str]:
    """The estimate and its interval. A narrow interval earns more than two figures."""
    if lower is None or upper is None:
        return rounded(middle, whole=whole), "not available"
    half = (upper - lower) / 2
    unit = _power_under(half) if 0 < half < math.inf else math.inf
    first, low, high = (rounded(value, unit, whole=whole) for value in (middle, lower, upper))
    return first, f"{low} to {high}"


def with_interval(
    middle: float, lower: float | None, upper: float | None, *, whole: bool = False
) -> str:
    return "{} ({})".format(*estimate(middle, lower, upper, whole=whole))


def percent(chance: float) -> str:
    """An estimated chance is never shown as impossible or as certain."""
    if chance < 0.001:
        return "under 0.1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.1%}" if chance < 0.0095 else f"{chance:.0%}"


def p_value(chance: float) -> str:
    return "under 0.001" if chance < 0.001 else f"{chance:.3f}"


def exact(count: float) -> str:
    """A count that was claimed or chosen, not estimated."""
    if count >= 1e6 and count % 1e5 == 0:
        return f"{count / 1e9:g} billion" if count >= 1e9 else f"{count / 1e6:g} million"
    return f"{count:,.0f}"


def day(value: date) -> str:
    return f"{value.day} {value:%B %Y}"


def year(value: int) -> str:
    return str(value) if value > 0 else f"{-value} BC"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _power_under(value: float) -> float:
    return float(10.0 ** math.floor(math.log10(value)))
