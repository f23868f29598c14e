"""How often wars pass a toll, given a constant rate and a Pareto tail for their duals."""

from collections.abc import Callable, Sequence

import numpy as np

from models_py.arrays import Floats
from models_py.tail.dual import Cut
from models_py.tail.pareto import NoFitError, ParetoFit, excess_at, hazard
from models_py.tail.region import Edge, Estimate, likelihood_edge


class Risk:
    """Estimates come from the first fit, and intervals span the likelihood regions of them all."""

    def __init__(self, fits: Sequence[ParetoFit], years: int) -> None:
        best = fits[0]
        self.cut, self.years = best.cut, years
        self._best = Edge(*np.array([[best.xi], [best.sigma], [len(best.excesses)]]))
        self._edges = [(fit.cut, likelihood_edge(fit, with_count=True)) for fit in fits]

    def chance(self, toll: float, horizon: int) -> Estimate:
        """That at least one war of over `toll` deaths starts within `horizon` years."""
        if toll < self.cut.threshold:
            raise NoFitError("The toll is under the threshold, where the fit does not apply.")

        def chance(cut: Cut, at: Edge) -> Floats:
            # High tolls are fitted over a higher threshold, under which any number of wars may lie.
            if toll < cut.threshold:
                return np.ones(1)
            survival = np.exp(-hazard(cut.excess(toll), at.xi, at.sigma))
            return -np.expm1(-at.wars / self.years * horizon * survival)

        return self._estimate(chance)

    def return_level(self, period: int) -> Estimate:
        """The toll that one war passes in `period` years, on average.

        The lower end is 0 if it would fall under the threshold, where the fit does not apply.
        """

        def level(cut: Cut, at: Edge) -> Floats:
            wars = at.wars / self.years * period
            toll = cut.toll(excess_at(np.log(wars), at.xi, at.sigma))
            return np.where(wars >= 1, toll, 0)

        estimate = self._estimate(level)
        if not estimate.value:
            raise NoFitError(
                "Wars over the threshold are rarer than that, so the toll is under it."
            )
        return estimate

    def _estimate(self, quantity: Callable[[Cut, Edge], Floats]) -> Estimate:
        edge = np.concatenate([quantity(*pair) for pair in self._edges])
        return Estimate(quantity(self.cut, self._best)[0], edge.min(), edge.max())
