"""Coordinates in which the loss rates are easy to sample. They do not change the posterior.

A rough fit shows how tightly the claims hold each family's path. Its *modes* are the directions
in which both that hold and the prior are diagonal.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.linalg import block_diag, eigh

from models_py.arrays import Floats
from models_py.losses.anchored import priors
from models_py.losses.anchored.clock import Clock
from models_py.losses.anchored.hierarchy import Hierarchy
from models_py.losses.anchored.timeline import Integrals
from models_py.losses.anchored.trends import trend_shapes

ROUGH_STEPS = 15
ROUGH_NOISE = 0.02


class Families(NamedTuple):
    """Families of one size. Every array starts with the family; a path is by leaf, then knot."""

    basis: Floats  # path by mode; each mode has a prior SD of 1
    hold: Floats  # the claims' precision on each mode
    level: Floats  # the modes that raise the whole path by 1
    centre: Floats  # the prior mean of the log rates
    start: Floats


def walk_covariance(variances: Floats) -> Floats:
    """A random walk with those variances at its knots, and a passing shock at each."""
    walk = np.minimum.outer(*[variances.cumsum()] * 2)
    return np.asarray(walk + priors.PASSING_SHOCK**2 * np.diag(variances))


def family_covariance(resolved: Floats, start_is_assumed: bool = False) -> Floats:
    """`resolved` is by leaf and knot: the share of the days around it that the profile resolves."""
    variances = resolved * priors.CORRECTION**2 + (1 - resolved) * priors.VOLATILITY**2
    common = variances.min(axis=0)
    together = walk_covariance(common) + priors.LEVEL_SD**2
    together[0, 0] += start_is_assumed * priors.EARLIER_LOSSES_SD**2
    if len(resolved) == 1:
        return together
    own = variances - common + priors.PART_STEP**2
    apart = block_diag(*(walk_covariance(leaf) + priors.PART_SD**2 for leaf in own))
    return np.asarray(np.kron(np.ones((len(own),) * 2), together) + apart)


def find_modes(
    claims: pd.DataFrame,
    hierarchy: Hierarchy,
    integrals: Integrals,
    resolved: Floats,
    start_is_assumed: bool,
) -> tuple[tuple[Families, ...], Floats]:
    """Also returns how far each claim is from the rest of its cell, in logs."""
    misfit = np.zeros(len(claims))
    family = hierarchy.series["family"].to_numpy()[claims["series"]]
    found: dict[int, list[Families]] = {}
    for number, own in claims.groupby(family):
        leaves = hierarchy.leaf_family == number
        sums = hierarchy.sums[own["series"]][:, leaves]
        ends = np.stack([own["first_day"], own["day"] + 1, np.full(len(own), own["day"].max() + 1)])
        weights = (sums[:, :, None] * integrals.by_knot(leaves)[ends]).reshape(3, len(own), -1)
        centre = np.median(np.log((own["units"] + 0.5) / ((weights[1] - weights[0]).sum(1) + 0.5)))
        precision = np.linalg.inv(family_covariance(resolved[leaves], start_is_assumed))
        precision = (precision + precision.T) / 2  # `eigh` reads one triangle, and `inv` rounds
        path, hold, misfit[own.index] = _rough_fit(own, weights, centre, precision)
        holds, basis = eigh(hold, precision)
        inverse = basis.T @ precision
        found.setdefault(leaves.sum(), []).append(
            Families(basis, holds.clip(0), inverse.sum(axis=1), centre, inverse @ path)
        )
    stacked = (Families(*map(np.array, zip(*group, strict=True))) for group in found.values())
    return tuple(stacked), misfit


def _rough_fit(
    claims: pd.DataFrame, weights: Floats, centre: float, precision: Floats
) -> tuple[Floats, Floats, Floats]:
    """Robust Gauss-Newton: the path about the centre, the claims' precision on it, and misfits.

    `weights` turn rates into totals before each claim's span, at its end, and at the last claim.
    """
    target = np.log(claims["units"] + 0.5) - claims["prior_lean"]
    clock = np.stack([np.log(claims["dated"] + 1.0), claims["log_losses"]])
    width = claims["prior_width"].to_numpy()
    target, noise = target.to_numpy(), ROUGH_NOISE**2 + claims["known_variance"].to_numpy()
    cells = list(claims.groupby("cell").indices.values())
    path, misfit = np.zeros(len(precision)), np.ones(len(claims))
    for _ in range(ROUGH_STEPS):
        before, after, latest = weights @ np.exp(centre + path)
        trends = priors.TREND.median * width * trend_shapes(before / latest, after / latest)
        terms = (weights[1] - weights[0]) * np.exp(centre + path)
        fitted = terms.sum(axis=1) + 0.5
        slopes, residual = terms / fitted[:, None], target - np.log(fitted)
        hold, pull = np.zeros_like(precision), -precision @ path
        for rows in cells:
            drift = priors.DRIFT.usual.median * min(1, priors.USUAL_CLAIMS / len(rows)) ** 0.7
            spread = priors.SPREAD.usual.median * width[rows[0]]
            moved = Clock(*np.diff(clock[:, rows], prepend=0)).variance(drift).cumsum()
            doubt = noise[rows] + misfit[rows] ** 2 / 2
            covariance = spread**2 * np.exp(-0.5 * np.abs(moved[:, None] - moved) / spread**2)
            covariance += trends[:, rows].T @ trends[:, rows] * (len(cells) > 1)
            weighted = np.linalg.solve(covariance + np.diag(doubt), slopes[rows]).T
            misfit[rows] = doubt * np.linalg.solve(covariance + np.diag(doubt), residual[rows])
            hold, pull = hold + weighted @ slopes[rows], pull + weighted @ residual[rows]
        step = np.linalg.solve(hold + precision, pull)
        path += step / max(1, np.abs(step).max() / 1.5)
    return path, hold, np.abs(misfit)
