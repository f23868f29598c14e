"""How far a source's bias can move between two claims."""

from typing import Any, NamedTuple

from models_py.losses.anchored import priors


class Clock(NamedTuple):
    """In logs, at a claim or between two."""

    days: Any
    losses: Any  # as the profile has them

    def variance(self, drift: Any) -> Any:
        """Of the change in a bias over this interval, but for its pull back to the stance."""
        burst = (abs(self.losses) - abs(self.days)).clip(0)
        return drift**2 * abs(self.days) + (priors.BURST_DRIFT * burst) ** 2
