"""The claims as arrays for the paper's model."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from models_py.arrays import Floats
from models_py.losses.design import Design


class Claims(NamedTuple):
    """Columns of `Design.counts`."""

    value: Floats
    first_day: NDArray[np.int32]
    day: NDArray[np.int32]
    series: NDArray[np.int32]
    cell: NDArray[np.int32]
    bound: NDArray[np.int32]


def split_claims(design: Design) -> tuple[Claims, ...]:
    """Daily counts, totals since the first day, and totals since a later day."""
    forms = "is_daily", "not is_daily and first_day == 0", "not is_daily and first_day > 0"
    return tuple(
        Claims(own["value"].to_numpy(), *(own[c].to_numpy(np.int32) for c in Claims._fields[1:]))
        for own in map(design.counts.query, forms)
    )


def index_cells(design: Design) -> pd.DataFrame:
    """The design's cells, with the indices of their stances and source groups."""
    return design.cells.assign(
        stance=design.cells.groupby(["source_group", "side"]).ngroup(),
        group=design.cells.groupby("source_group").ngroup(),
    )
