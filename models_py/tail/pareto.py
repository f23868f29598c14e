"""The generalized Pareto distribution, fitted by maximum likelihood. ξ > 0 is a heavy tail."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize_scalar
from scipy.optimize.elementwise import find_root
from scipy.stats import chi2

from models_py.errors import LedgerError

MIN_EXCESSES = 10
LOWEST_REGULAR_XI = -0.5  # under it, maximum likelihood has no usual standard errors

Floats = NDArray[np.float64]


class NoFitError(LedgerError):
    """The sample cannot support a fit; the message says why."""


@dataclass(frozen=True)
class ParetoFit:
    excesses: Floats
    xi: float
    sigma: float

    @property
    def covariance(self) -> Floats:
        """Of ξ and log σ: the inverse of the expected information, which is in closed form."""
        return (1 + self.xi) / len(self.excesses) * np.array([[1 + self.xi, -1], [-1, 2]])

    @property
    def xi_se(self) -> float:
        return float(np.sqrt(self.covariance[0, 0]))

    @property
    def sigma_se(self) -> float:
        return float(self.sigma * np.sqrt(self.covariance[1, 1]))

    def likelihood_contour(self, level: float = 0.95, points: int = 360) -> tuple[Floats, Floats]:
        """(ξ, σ) around the edge of the likelihood region, cut off at ξ = -1.

        The range of any function of ξ and σ over it is that function's profile interval.
        """
        floor = log_likelihood(self.excesses, self.xi, self.sigma) - chi2.ppf(level, 1) / 2
        angle = np.linspace(0, 2 * np.pi, points, endpoint=False)
        directions = np.linalg.cholesky(self.covariance) @ [np.cos(angle), np.sin(angle)]

        def at(radius: Floats, by_xi: Floats, by_log_sigma: Floats) -> tuple[Floats, Floats]:
            return self.xi + radius * by_xi, self.sigma * np.exp(radius * by_log_sigma)

        def margin(*ray: Floats) -> Floats:
            pairs = zip(*at(*ray), strict=True)
            heights = [
                log_likelihood(self.excesses, *pair) if pair[0] > -1 else -np.inf for pair in pairs
            ]
            return np.maximum(np.array(heights) - floor, -10)

        bracket = np.zeros(points), np.full(points, 50.0)
        edge = find_root(margin, bracket, args=tuple(directions), tolerances={"xatol": 1e-7})
        return at(edge.x, *directions)


def log_likelihood(excesses: Floats, xi: float, sigma: float) -> float:
    scaled = excesses / sigma
    if xi * scaled.max() <= -1:
        return -np.inf
    total = (1 + 1 / xi) * np.log1p(xi * scaled).sum() if xi else scaled.sum()
    return float(-len(excesses) * np.log(sigma) - total)


def fit_pareto(tolls: ArrayLike, threshold: float) -> ParetoFit:
    """Fit the excesses of the tolls that are strictly over the threshold."""
    values = np.sort(np.asarray(tolls, dtype=float))
    if not np.isfinite(values).all():
        raise NoFitError("Some tolls are missing or infinite.")
    excesses = values[values > threshold] - threshold
    if len(excesses) < MIN_EXCESSES:
        raise NoFitError(
            f"A fit needs {MIN_EXCESSES} wars over the threshold, and there are {len(excesses)}."
        )
    largest = excesses[-1]
    relative = excesses / largest

    # Given θ = ξ/σ the best ξ is mean(log(1 + θx)), so the search has one dimension. It runs over
    # t = log(1 + θ·largest), which covers every allowed θ and does not depend on the unit.
    def best_at(t: float) -> tuple[float, float]:
        theta = np.expm1(t)
        xi = np.log1p(theta * relative).mean()
        return xi, xi / theta if theta else relative.mean()

    def loss(t: float) -> float:
        xi, sigma = best_at(t)
        return float(np.log(sigma) + xi) if xi > -1 else np.inf  # under -1 there is no maximum

    grid = np.arange(-30, 10 - np.log(relative[0]), 0.25)
    losses = np.array([loss(t) for t in grid])
    left, middle, right = losses[:-2], losses[1:-1], losses[2:]
    dips = np.flatnonzero((middle <= left) & (middle <= right) & np.isfinite(left))
    if len(dips):
        best = dips[middle[dips].argmin()]
        found = minimize_scalar(loss, bounds=grid[[best, best + 2]], options={"xatol": 1e-10})
        xi, sigma = best_at(found.x)
        if xi > LOWEST_REGULAR_XI:
            return ParetoFit(excesses, float(xi), float(sigma * largest))
    raise NoFitError(
        "The tolls over the threshold are tied or stop abruptly, so the likelihood has no "
        f"maximum with xi over {LOWEST_REGULAR_XI}."
    )
