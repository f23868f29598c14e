"""The claims as the anchored model reads them.

A *voice* is a source group with those that follow it. Here a *cell* is a voice's verified or
unverified claims on one series, and a *stance* is the same on one side. Verified claims that are
stated to see different shares of the losses have stances of their own, but are one *claimant*.
"""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.anchored import priors
from models_py.losses.anchored.clock import Clock
from models_py.losses.anchored.timeline import Integrals, Totals
from models_py.losses.spans import BOUNDS, prefix_sums

SPEAKER = ["voice", "is_verified", "prior_lean", "prior_width"]
CELL = ["series", *SPEAKER]
FIGURE = ["first_day", "dated", "bound", "units"]
MOST_READ = 64  # claims a cell
FEWEST_TO_SHOW_A_UNIT = 50
SMALL_COUNT = 10
THIRD_PARTY, PARTY, VERIFIED = range(3)  # kinds of stance


class Points(NamedTuple):
    """Claims as arrays of any one shape. Counts are in the study's unit."""

    cell: NDArray[np.int32]
    series: NDArray[np.int32]
    start: Totals
    end: Totals
    log_count: Floats  # of the count plus a half
    clock: Clock
    bound: NDArray[np.int32]
    is_total: NDArray[np.bool_]
    known_variance: Floats

    @classmethod
    def of(cls, claims: pd.DataFrame, rows: NDArray[np.intp], integrals: Integrals) -> "Points":
        def column(name: str, dtype: type = np.int32) -> NDArray[Any]:
            return claims[name].to_numpy(dtype)[rows]

        return cls(
            cell=column("cell"),
            series=column("series"),
            start=integrals.before(column("series"), column("first_day")),
            end=integrals.before(column("series"), column("day") + 1),
            log_count=np.log(column("units", float) + 0.5),
            clock=Clock(np.log(column("dated") + 1.0), column("log_losses", float)),
            bound=column("bound"),
            is_total=column("first_day") == 0,
            known_variance=column("known_variance", float),
        )


def log_losses(claims: pd.DataFrame, shapes: Floats) -> Floats:
    """By each claim's day, in average days. `shapes` is the profile by series and day."""
    return np.log1p(prefix_sums(shapes)[claims["series"], claims["day"] + 1])


def dating_variance(claims: pd.DataFrame, shapes: Floats) -> Floats:
    """Of the log count: a total may be a day early or late, and a span is a few noisy days."""
    running, days = (
        prefix_sums(np.pad(shapes, [(0, 0), (0, 1)])),
        claims["day"] - claims["first_day"] + 1,
    )
    before, after = (running[claims["series"], claims["day"] + shift] for shift in (0, 2))
    shifted = priors.DATING * np.log((after + 1) / (before + 1)) / 2
    is_final = claims["dated"] >= shapes.shape[1] - 1
    return np.where(claims["first_day"] == 0, shifted**2 * ~is_final, priors.DAY_NOISE**2 / days)


def counting_variance(size: Any, is_total: Any) -> Any:
    """Whole counts step about a smooth total. The count of a later span has chance in it too."""
    return is_total * 0.25 / (size + 1) ** 2 + ~is_total / (size + 1)


def claim_tail(size: Any) -> Any:
    """For a cell of that many claims."""
    return np.interp((size / MOST_READ) ** 2, [0, 1], priors.CLAIM_TAILS)


def counting_unit(values: pd.Series) -> float:
    """The largest power of ten that divides every count, if there are too many to be just round."""
    unit = 1.0
    while values.nunique() > FEWEST_TO_SHOW_A_UNIT and not (values % (10 * unit)).any():
        unit *= 10
    return unit


def weight_in_cell(claims: pd.DataFrame) -> pd.Series:
    """In its cell's average bias. Small counts say little of it, and leave it near 0."""
    weight = (claims["size"] / (claims["size"] + SMALL_COUNT)) ** 2
    return weight / (weight.groupby(claims["cell"]).transform("sum") + 1)


def list_cells(claims: pd.DataFrame) -> pd.DataFrame:
    kind = np.select([claims["is_verified"], claims["source_kind"] == "party"], [VERIFIED, PARTY])
    cells = claims.assign(kind=kind).groupby([*CELL, "side"], as_index=False)["kind"].max()
    stances = cells.groupby([*SPEAKER, "side"])
    cells["stance"], cells["kind"] = stances.ngroup(), stances["kind"].transform("max")
    cells["claimant"] = cells.groupby(["voice", "is_verified", "side"]).ngroup()
    return cells


def in_cells(claims: pd.DataFrame, cells: pd.DataFrame, unit: float) -> pd.DataFrame:
    """For claims that have their bias priors."""
    cell = pd.MultiIndex.from_frame(cells[CELL]).get_indexer(pd.MultiIndex.from_frame(claims[CELL]))
    return claims.assign(cell=cell, units=claims["value"] / unit)


def with_half_ranges(claims: pd.DataFrame) -> pd.DataFrame:
    """In logs, on both ends of a range."""
    logs = np.log(claims["units"] + 0.5)
    same_figure = [claims[name] for name in ("cell", "source", "first_day", "dated")]
    top = logs.where(claims["bound"] == BOUNDS.index("max")).groupby(same_figure).transform("max")
    low = logs.where(claims["bound"] == BOUNDS.index("min")).groupby(same_figure).transform("min")
    return claims.assign(half_range=((top - low) / 2).where(claims["bound"] > 0).fillna(0))


def read_claims(claims: pd.DataFrame, shapes: Floats) -> pd.DataFrame:
    """At most `MOST_READ` of each cell's claims, by cell and day.

    The profile has their timing, and on the level a thousand running totals from one voice say
    little more than sixty. They are thinned evenly, whatever they say, and the latest stays.
    Counts of adjoining days are added up first.
    """
    claims = claims.drop_duplicates(["cell", *FIGURE]).reset_index(drop=True)
    claims = _thinned(_joined_days(claims)).reset_index(drop=True)
    # A span's own count would make the low ones look the least sure, so take its cell's average.
    days, is_total = claims["day"] - claims["first_day"] + 1, claims["first_day"] == 0
    rate = (claims["units"] / days).groupby([claims["cell"], is_total])
    size = claims["units"].where(is_total, rate.transform("mean") * days)
    variance = counting_variance(size, is_total) + claims["half_range"] ** 2
    return claims.assign(
        size=size,
        log_losses=log_losses(claims, shapes),
        known_variance=variance + dating_variance(claims, shapes),
    )


def _slots(claims: pd.DataFrame) -> pd.Series:
    """Spreads each cell over `MOST_READ` slots, half by rank and half by the root of time."""
    root = np.sqrt(claims["dated"] + 1)
    by_cell = root.groupby(claims["cell"])
    rank, size = by_cell.cumcount(), by_cell.transform("size")
    place = ((rank + 1) / size + root / by_cell.transform("max")) / 2
    return np.ceil(place * MOST_READ).where(size > MOST_READ, rank)


def _joined_days(claims: pd.DataFrame) -> pd.DataFrame:
    claims = claims.sort_values(["cell", "dated"], kind="stable")
    claims = claims.assign(slot=_slots(claims))
    is_span = claims["first_day"] > 0
    alike = ["cell", "slot", "source", "bound"]
    spans = claims[is_span].sort_values([*alike, "day"], kind="stable")
    adjoins = spans["first_day"] == spans.groupby(alike)["day"].shift() + 1
    runs = spans.groupby((~adjoins).cumsum())
    joined = spans.assign(
        first_day=runs["first_day"].transform("min"),
        units=runs["units"].transform("sum"),
        claim=spans["claim"].where(runs["claim"].transform("size") == 1, -1),
    )
    return pd.concat([claims[~is_span], joined[runs.cumcount(ascending=False) == 0]])


def _thinned(claims: pd.DataFrame) -> pd.DataFrame:
    # Within a day the order is random, so that neither end of a range is always the one kept.
    claims = claims.sort_values(["cell", "dated", "first_day", "bound", "units"])
    claims = claims.assign(luck=np.random.default_rng(0).random(len(claims)))
    claims = claims.assign(luck=claims["luck"] + (claims["first_day"] == 0))
    claims = claims.sort_values(["cell", "dated", "luck"])
    return claims.assign(slot=_slots(claims)).drop_duplicates(["cell", "slot"], keep="last")


def pack_lanes(cell: NDArray[np.int32]) -> NDArray[np.intp]:
    """Rows by step and lane, or -1 for none. A lane holds whole cells, one after another."""
    sizes = np.bincount(cell)
    length, starts = -(-sizes.max() // 4) * 4, sizes.cumsum() - sizes
    lanes: list[list[int]] = []
    for chosen in np.argsort(-sizes, kind="stable"):
        lane = next((lane for lane in lanes if len(lane) + sizes[chosen] <= length), None)
        if lane is None:
            lanes.append(lane := [])
        lane.extend(range(starts[chosen], starts[chosen] + sizes[chosen]))
    return np.array([lane + [-1] * (length - len(lane)) for lane in lanes]).T
