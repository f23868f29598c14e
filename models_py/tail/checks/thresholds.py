"""Chooses a threshold as Bader, Yan and Zhang (2018) do: ordered tests, stopped by ForwardStop."""

from collections.abc import Sequence

import numpy as np

from models_py.tail.checks.outcome import LEVEL


def first_accepted(p_values: Sequence[float]) -> int | None:
    """The place of the lowest threshold that is not rejected, given tests from the lowest up."""
    with np.errstate(divide="ignore"):
        averages = -np.log1p(-np.array(p_values)).cumsum() / np.arange(1, len(p_values) + 1)
    rejected = np.flatnonzero(averages <= LEVEL).max(initial=-1) + 1
    return int(rejected) if rejected < len(p_values) else None
