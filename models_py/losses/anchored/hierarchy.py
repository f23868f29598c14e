"""Which series are sums of which. Only the leaves have rates of their own."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats


class Hierarchy(NamedTuple):
    """The series to estimate, as sums of leaves."""

    series: pd.DataFrame  # series_id, and the index of its family; the claimed series come first
    sums: Floats  # 1 or 0, by series and leaf
    leaf_family: NDArray[np.int32]  # ascending, and families are in order of size

    @classmethod
    def of(cls, claimed: list[int], table: pd.DataFrame) -> "Hierarchy":
        """From the keys of the claimed series, and the series table."""
        parts = _parts(claimed, table)
        named = claimed + [series for series in parts if series not in claimed]

        def leaves_of(series: int) -> list[int]:
            return [leaf for part in parts[series] for leaf in leaves_of(part)] or [series]

        inner = {part for below in parts.values() for part in below}
        families = sorted((leaves_of(series) for series in named if series not in inner), key=len)
        family_of = {leaf: number for number, family in enumerate(families) for leaf in family}
        sums = np.array([[leaf in leaves_of(s) for leaf in family_of] for s in named], float)
        rows = {"series_id": named, "family": [family_of[leaves_of(s)[0]] for s in named]}
        return cls(pd.DataFrame(rows), sums, np.array(list(family_of.values()), np.int32))

    def last_identified(self, last_days: NDArray[np.int64]) -> NDArray[np.int64]:
        """The last day to which each series is claimed, or is a sum or difference of claimed ones.

        `last_days` are those of the claimed series. A series that they never determine gets -1.
        """
        found = np.full(len(self.series), -1)
        for members in self.series.groupby("family").indices.values():
            claimed, sums = members[members < len(last_days)], self.sums[members]
            for day in np.unique(last_days[claimed]):
                known = self.sums[claimed[last_days[claimed] >= day]]
                follows = np.isclose(sums @ np.linalg.pinv(known) @ known, sums).all(axis=1)
                found[members[follows]] = day
        return found


def _parts(claimed: list[int], table: pd.DataFrame) -> dict[int, list[int]]:
    """Every series to estimate, with its parts.

    A claimed parent is split if any part is claimed, and its other parts are then estimated too.
    An unclaimed parent is the sum of its parts if all of them are known.
    """
    below = table.groupby("parent_id")["series_id"].apply(list).to_dict()

    def has_claims(series: int) -> bool:
        return series in claimed or any(map(has_claims, below.get(series, [])))

    def is_known(series: int) -> bool:
        return series in claimed or (series in below and all(map(is_known, below[series])))

    found: dict[int, list[int]] = {}

    def add(series: int) -> None:
        parts = below.get(series, [])
        found[series] = parts if any(map(has_claims, parts)) else []
        for part in found[series]:
            add(part)

    for series in filter(is_known, [*claimed, *table["series_id"]]):
        add(series)
    return found
