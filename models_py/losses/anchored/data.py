"""The arrays that the anchored model reads."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from models_py.losses.anchored.clock import Clock
from models_py.losses.anchored.evidence import Points
from models_py.losses.anchored.level_floors import Floors
from models_py.losses.anchored.modes import Families
from models_py.losses.anchored.timeline import Totals

Values = Any  # NumPy arrays as built, and JAX arrays inside the model


class Cells(NamedTuple):
    stance: NDArray[np.int32]
    size: Values  # claims read
    has_rival: Values  # 1 if another claimant reports on its family, else 0
    tail: Values  # the SD of its claims' log factors on the noise


class Stances(NamedTuple):
    kind: NDArray[np.int32]
    mean: Values  # of its prior
    size: Values  # about the number of its cells that show their noise
    rotation: Values  # stance by coordinate
    consensus: Values  # family by stance: the weights of their average lean
    width: Values  # multiplies the priors on biases


class AnchoredData(NamedTuple):
    claims: Points  # by step and lane
    elapsed: Clock  # since the cell's last claim
    continues: Values  # 0 where a cell starts
    is_claim: Values  # 0 for padding
    weight: Values  # in its cell's average bias
    cells: Cells
    stances: Stances
    modes: tuple[Families, ...]  # by their number of leaves
    misfit: Values  # of each claim in a rough fit; it steers speed, not the posterior
    integrals: Values  # `Integrals.by_segment`
    leaf_family: NDArray[np.int32]
    floors: Floors
    last_claimed: Totals  # by series: at the end of its family's last claim
    final: Totals
    unit: Values
