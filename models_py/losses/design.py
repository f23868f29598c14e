"""Turns a frame of claims into the indexed arrays that a loss model reads.

A *series* is a side and a category. A *cell* is a source group and a series. A *stance* is a
source group and a side.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.errors import StudyError

BOUNDS = ("point", "min", "max")
SERIES = ["side", "category"]
CELL = ["source_group", *SERIES]
STANCE = ["source_group", "side"]


class Claims(NamedTuple):
    """Claims of one period type. Days count from 0, and a span includes both of its ends."""

    value: NDArray[np.float64]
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

    dates: pd.DatetimeIndex
    series: pd.DataFrame  # side, category; from most claims to fewest
    cells: pd.DataFrame  # source_group, side, category, and the indices series, stance, group
    daily: Claims
    cumulative: Claims  # totals since the first day
    spans: Claims  # totals since a later day

    @classmethod
    def from_claims(
        cls, claims: pd.DataFrame, start: date | None = None, end: date | None = None
    ) -> "Design":
        """Index claims, in an order that does not depend on the order of the rows.

        Required columns: `date`, `source_group`, `side`, `category`, `count`. Optional: `period`,
        `bound`, `start_date`. `start` and `end` default to the claims' first and last days. A total
        claimed after `end` is a claim about the final total.
        """
        defaults = {"period": "cumulative", "bound": "point", "start_date": pd.NaT}
        claims = claims.assign(**{k: v for k, v in defaults.items() if k not in claims})
        last, first = pd.to_datetime(claims["date"]), pd.to_datetime(claims["start_date"])
        dates = pd.date_range(start or first.fillna(last).min(), end or last.max())
        is_daily = (claims["period"] == "daily") & (first.fillna(last) == last)
        first = first.fillna(last.where(is_daily, dates[0]))
        claims = claims.assign(
            value=claims["count"].astype(float),
            first_day=(first - dates[0]).dt.days.clip(lower=0),
            day=(last - dates[0]).dt.days.clip(upper=len(dates) - 1),
            bound=pd.Index(BOUNDS).get_indexer(claims["bound"]),
            is_daily=is_daily,
        )
        _refuse_unusable(claims)
        claims = claims.astype(dict.fromkeys(CELL, str))

        sizes = claims.groupby(SERIES).size().sort_values(ascending=False, kind="stable")
        series = sizes.index.to_frame(index=False)
        cells = claims[CELL].drop_duplicates().merge(series.reset_index(names="series"))
        cells = cells.sort_values(["series", "source_group"], ignore_index=True)
        cells["stance"] = cells.groupby(STANCE).ngroup()
        cells["group"] = cells.groupby("source_group").ngroup()

        claims = claims.merge(cells[[*CELL, "series"]].reset_index(names="cell"), on=CELL)
        claims = claims.sort_values(["day", "cell", "bound", "first_day", "value"])
        totals = claims[~claims["is_daily"]]
        return cls(
            dates=dates,
            series=series,
            cells=cells,
            daily=_as_arrays(claims[claims["is_daily"]]),
            cumulative=_as_arrays(totals[totals["first_day"] == 0]),
            spans=_as_arrays(totals[totals["first_day"] > 0]),
        )


def _refuse_unusable(claims: pd.DataFrame) -> None:
    faults = {
        "lack a source group, side, category or date": claims[[*CELL, "date"]].isna().any(axis=1),
        "have a count that is not a number from 0 up": ~claims["value"].between(0, np.inf, "left"),
        "have a period other than cumulative or daily": ~claims["period"].isin(
            ["cumulative", "daily"]
        ),
        f"have a bound other than {', '.join(BOUNDS)}": claims["bound"] < 0,
        "cover no day of the conflict": claims["first_day"] > claims["day"],
    }
    for fault, rows in faults.items():
        if rows.any():
            raise StudyError(f"The claims at index {list(claims.index[rows][:10])} {fault}.")


def _as_arrays(claims: pd.DataFrame) -> Claims:
    indices = (claims[column].to_numpy(np.int32) for column in Claims._fields[1:])
    return Claims(claims["value"].to_numpy(np.float64), *indices)
