"""What the sources report, in cells and steps, before anything is sampled. It needs no JAX."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from models_py.losses.anchored import evidence
from models_py.losses.anchored.profile.backdating import restate
from models_py.losses.anchored.profile.jumps import judge_jumps
from models_py.losses.anchored.profile.steps import to_steps
from models_py.losses.anchored.stances import with_bias_priors
from models_py.losses.design import Design


@dataclass(frozen=True)
class Reports:
    unit: float
    cells: pd.DataFrame
    counts: pd.DataFrame  # those of the design, in cells and `units`, with backdated losses moved
    steps: pd.DataFrame
    jumps: pd.DataFrame  # the steps that have a verdict, denied ones included

    @classmethod
    def of(cls, design: Design) -> "Reports":
        """A denied jump is in neither `counts` nor `steps`."""
        unit, days = evidence.counting_unit(design.claims["value"]), len(design.dates)
        counts = with_bias_priors(design.counts)
        cells = evidence.list_cells(counts)
        backdated = with_bias_priors(design.claims.query("period == 'backdated'"))
        counts, backdated = (evidence.in_cells(c, cells, unit) for c in (counts, backdated))
        counts = restate(counts.assign(unplaced=counts["unplaced"] / unit), backdated, days)
        steps = judge_jumps(to_steps(counts), cells, days, unit)
        steps["prior_lean"] = cells["prior_lean"].to_numpy()[steps["cell"]]

        left_out = steps[(steps["verdict"] == "denied") | _lacks_opening(steps, design)]
        return cls(
            unit,
            cells,
            counts[~_is_among(counts, left_out)],
            steps.drop(left_out.index),
            steps.query("verdict != ''"),
        )

    def undenied(self, claims: pd.DataFrame) -> pd.DataFrame:
        """Of rows of `Design.claims`."""
        in_cells = evidence.in_cells(with_bias_priors(claims), self.cells, self.unit)
        return claims[~_is_among(in_cells, self.jumps.query("verdict == 'denied'"))]


def _lacks_opening(steps: pd.DataFrame, design: Design) -> pd.Series:
    """Counts from an assumed start, where a rival's first total shows many earlier losses."""
    is_first = design.start_is_assumed & (steps["first_day"] == 0)
    opens_high = is_first & steps["is_running"] & steps["is_jump"]
    has_more = steps.duplicated("track", keep=False)
    return (
        is_first
        & ~steps["is_running"]
        & has_more
        & opens_high.groupby(steps["series"]).transform("any")
    )


def _is_among(claims: pd.DataFrame, steps: pd.DataFrame) -> np.ndarray:
    figures = [claims["cell"], claims["period"] == "event", claims["first_day"], claims["day"]]
    among = pd.MultiIndex.from_frame(steps[["cell", "is_event", "origin", "day"]])
    return pd.MultiIndex.from_arrays(figures).isin(among)
