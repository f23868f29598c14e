"""Turns a frame of claims into the indexed arrays that a loss model reads.

A *cell* is a source group and a series. A *stance* is a source group and a side.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.errors import StudyError
from models_py.losses.events import daily_counts
from models_py.losses.series import LABELS, list_series, with_keys
from models_py.losses.settings import FitOptions
from models_py.losses.spans import BOUNDS

PERIODS = ("cumulative", "daily", "event", "backdated")
CELL = ["source_group", "series_id"]
STANCE = ["source_group", "side"]
SEEN = ["least_seen", "most_seen"]  # the share of losses that a verified claim is stated to count
LONGEST_FORECAST = 1096  # days
DEFAULTS = {
    "period": "cumulative",
    "bound": "point",
    "start_date": pd.NaT,
    "source_kind": "third_party",
    "is_verified": False,
    "is_spike": False,
    "source_is_mixed": False,
    "is_confirmed": False,
    **dict.fromkeys(SEEN, np.nan),
}


class Claims(NamedTuple):
    """Claims of one period type. Days count from 0, and a span includes both of its ends."""

    value: Floats
    first_day: NDArray[np.int32]
    day: NDArray[np.int32]
    series: NDArray[np.int32]
    cell: NDArray[np.int32]
    bound: NDArray[np.int32]  # position in BOUNDS

    def joined(self, other: "Claims") -> "Claims":
        return Claims(*(np.r_[mine, theirs] for mine, theirs in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Design:
    """One conflict's claims, with the labels that their indices stand for."""

    dates: pd.DatetimeIndex  # the days to estimate
    series: pd.DataFrame  # the rows of `families` that have claims, from most to fewest
    families: pd.DataFrame  # the series table, in the order of its labels
    cells: pd.DataFrame  # source_group, series_id, side, and the indices series, stance, group
    claims: pd.DataFrame  # as given, with the columns of `Claims`, `dated`, `is_daily` and more
    start_is_assumed: bool  # so that losses may have come before the first day
    options: FitOptions

    @classmethod
    def from_claims(
        cls, claims: pd.DataFrame, series: pd.DataFrame | None = None, **keywords: Any
    ) -> "Design":
        """Index claims, in an order that does not depend on the order of the rows.

        Required columns: `date`, `source_group`, `count`, and `series_id` or else its labels.
        Optional: `source`, `voice`, `claim_key`, `is_range`, `covers_from`, `covers_to`, and those
        of `DEFAULTS`. The keywords are those of `FitOptions`. `start` and `end` default to the
        claims' first and last days. A total claimed after `end` is a claim about the final total.
        Events cover every day unless the columns say otherwise.
        """
        options = FitOptions.read(keywords)
        families = list_series(claims) if series is None else series
        families = families.astype({"series_id": int}).sort_values(LABELS, ignore_index=True)
        claims = _completed(claims, families)
        first = claims["start_date"].fillna(claims["date"])
        claimed = pd.date_range(options.start or first.min(), options.end or claims["date"].max())
        claims = _placed(claims, claimed)
        sizes = families["series_id"].map(claims["series_id"].value_counts()).dropna()
        series = families.loc[sizes.sort_values(ascending=False, kind="stable").index]
        series = series.reset_index(drop=True)
        cells = series[["series_id", "side"]].reset_index(names="series")
        cells = cells.merge(claims[CELL].drop_duplicates())
        cells = cells.sort_values(["series", "source_group"], ignore_index=True)
        cells["stance"] = cells.groupby(STANCE).ngroup()
        cells["group"] = cells.groupby("source_group").ngroup()
        dates = pd.date_range(claimed[0], options.estimate_to or claimed[-1])
        if not 0 <= len(dates) - len(claimed) <= LONGEST_FORECAST:
            raise StudyError(
                f"`estimate_to` must be from the last claim's day, {claimed[-1].date()}, to "
                f"{LONGEST_FORECAST:,} days later. Earlier days are always estimated."
            )
        is_assumed = options.start_is_assumed or not options.start
        return cls(dates, series, families, cells, _indexed(claims, cells), is_assumed, options)

    def index(self, claims: pd.DataFrame) -> pd.DataFrame:
        """Other claims from this design's cells, indexed as its own are."""
        return _indexed(_placed(_completed(claims, self.families), self.dates), self.cells).assign(
            is_new=True
        )

    @cached_property
    def counts(self) -> pd.DataFrame:
        """The claims of losses on known days, with events added up by day."""
        return daily_counts(self.claims.query("period != 'backdated'"))

    @cached_property
    def last_days(self) -> NDArray[np.int64]:
        """Of each series' counts."""
        return np.asarray(self.counts.groupby("series")["day"].max(), np.int64)

    @cached_property
    def daily(self) -> Claims:
        return _as_arrays(self.counts.query("is_daily"))

    @cached_property
    def cumulative(self) -> Claims:
        """Totals since the first day."""
        return _as_arrays(self.counts.query("not is_daily and first_day == 0"))

    @cached_property
    def spans(self) -> Claims:
        """Totals since a later day."""
        return _as_arrays(self.counts.query("not is_daily and first_day > 0"))


def _completed(claims: pd.DataFrame, series: pd.DataFrame) -> pd.DataFrame:
    if "side" in claims:
        claims = with_keys(claims, series)
    defaults: dict[str, Any] = DEFAULTS | dict.fromkeys(["source", "voice"], claims["source_group"])
    defaults["claim_key"] = claims.index
    claims = claims.assign(**{k: v for k, v in defaults.items() if k not in claims})
    if "is_range" not in claims:
        claims["is_range"] = (claims["bound"] != "point") & _has_both_bounds(claims)
    return claims.assign(**{k: pd.to_datetime(claims[k]) for k in ("date", "start_date")})


def _has_both_bounds(claims: pd.DataFrame) -> pd.Series:
    ends = claims["bound"].where(claims["bound"] != "point")
    return (
        ends.groupby([claims[name] for name in ("source", "series_id", "date")]).transform(
            "nunique"
        )
        > 1
    )


def _placed(claims: pd.DataFrame, dates: pd.DatetimeIndex) -> pd.DataFrame:
    last, first = claims["date"], claims["start_date"]
    is_event = claims["period"] == "event"
    is_daily = (is_event | (claims["period"] == "daily")) & (first.fillna(last) == last)
    covered = {
        name: (pd.to_datetime(claims.get(column, is_event.map({True: end}))) - dates[0]).dt.days
        for name, column, end in [
            ("first_covered", "covers_from", dates[0]),
            ("last_covered", "covers_to", dates[-1]),
        ]
    }
    first = first.fillna(last.where(is_daily, dates[0]))
    claims = claims.assign(
        value=claims["count"].astype(float),
        first_day=(first - dates[0]).dt.days.clip(lower=0),
        day=(last - dates[0]).dt.days.clip(upper=len(dates) - 1),
        dated=(last - dates[0]).dt.days,  # which may be after the end
        bound=pd.Index(BOUNDS).get_indexer(claims["bound"]),
        is_daily=is_daily,
        **{name: days.clip(0, len(dates) - 1) for name, days in covered.items()},
    )
    _refuse_unusable(claims)
    claims["is_running"] = _is_running(claims)
    return claims.astype(
        dict.fromkeys(["source_group", "source", "voice"], str) | {"series_id": int}
    )


def _is_running(claims: pd.DataFrame) -> pd.Series:
    """Whether each is a running total, and not one of a source's counts for separate spans."""
    figures = claims[["first_day", "dated"]].where(claims["period"] == "cumulative")
    source = [claims[name] for name in ("source", "series_id")]
    shares_start = figures.groupby([*source, "first_day"])["dated"].transform("nunique") > 1
    is_whole_war = figures.groupby(source)["first_day"].transform("max") == 0
    is_total = claims["start_date"].isna() | shares_start | is_whole_war
    return (claims["period"] == "cumulative") & is_total


def _indexed(claims: pd.DataFrame, cells: pd.DataFrame) -> pd.DataFrame:
    claims = claims.merge(cells[[*CELL, "series", "side"]].reset_index(names="cell"), on=CELL)
    order = [
        "day",
        "cell",
        "bound",
        "first_day",
        "value",
        "source",
        "is_verified",
        "date",
        "period",
    ]
    return claims.sort_values(order, ignore_index=True)


def _refuse_unusable(claims: pd.DataFrame) -> None:
    least, most = (claims[name].astype(float) for name in SEEN)
    faults = {
        "lack a source group, side, category or date": claims[[*CELL, "date"]].isna().any(axis=1),
        "have a count that is not a number from 0 up": ~claims["value"].between(0, np.inf, "left"),
        f"have a period other than {', '.join(PERIODS)}": ~claims["period"].isin(PERIODS),
        "are backdated, but their source gives no other count to add them to": (
            (claims["period"] == "backdated")
            .groupby([claims[name] for name in ("voice", "series_id", "is_verified")], dropna=False)
            .transform("all")
        ),
        f"have a bound other than {', '.join(BOUNDS)}": claims["bound"] < 0,
        "lack one of least_seen and most_seen, or are not 0 < least_seen < most_seen <= 1": (
            claims[SEEN].notna().any(axis=1) & ~((least > 0) & (least < most) & (most <= 1))
        ),
        "cover no day of the conflict": claims["first_day"] > claims["day"],
    }
    for fault, rows in faults.items():
        if rows.any():
            raise StudyError(f"The claims at index {list(claims.index[rows][:10])} {fault}.")


def _as_arrays(claims: pd.DataFrame) -> Claims:
    indices = (claims[column].to_numpy(np.int32) for column in Claims._fields[1:])
    return Claims(claims["value"].to_numpy(np.float64), *indices)
