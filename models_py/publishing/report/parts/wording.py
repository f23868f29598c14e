"""Numbers and dates in words, rounded to the precision that they have."""

import math
from datetime import date

MISSING = "–"
LARGE = ((1e9, " billion"), (1e6, " million"))


def rounded(value: float, unit: float = math.inf, *, whole: bool = False, floor: float = 0) -> str:
    """To two significant figures, or to the power of ten `unit` if that is finer.

    Rounding never takes a value under a verified `floor`.
    """
    if not math.isfinite(value):
        return "no limit"
    if value == 0:
        return "0"
    leading = _power_under(abs(float(f"{value:.2g}")))
    unit = max(min(unit, leading / 10), 1 if whole else leading / 1000)
    value, unrounded = round(value / unit) * unit, value
    if value < floor <= unrounded:
        return exact(floor)
    size, name = next(((s, n) for s, n in LARGE if s <= value and s <= 100 * unit), (1, ""))
    decimals = max(0, -round(math.log10(unit / size)))
    return f"{value / size:,.{decimals}f}{name}".replace("-", "−")


def estimate(
    middle: float,
    lower: float | None,
    upper: float | None,
    *,
    whole: bool = False,
    floor: float = 0,
) -> tuple[str, str]:
    """The estimate and its interval. A narrow interval earns more than two figures."""
    if lower is None or upper is None:
        return rounded(middle, whole=whole), "not available"
    half = (upper - lower) / 2
    unit = _power_under(half) if 0 < half < math.inf else math.inf
    first, low, high = (
        rounded(value, unit, whole=whole, floor=floor) for value in (middle, lower, upper)
    )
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
    for size, name in LARGE:
        if count >= size and count % (size / 10) == 0:
            return f"{count / size:,.15g}{name}"
    return f"{count:,.0f}"


def day(value: date) -> str:
    return f"{value.day} {value:%B %Y}"


def year(value: int) -> str:
    if value < 0:
        return f"{-value} BC"
    return f"AD {value}" if value < 1000 else str(value)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def _power_under(value: float) -> float:
    return float(10.0 ** math.floor(math.log10(value)))
