"""The arrays that the anchored model's density reads. `model` builds them."""

from typing import Any, NamedTuple

from models_py.losses.anchored.drift import Clock
from models_py.losses.anchored.floors import Floors
from models_py.losses.anchored.observations import Observations
from models_py.losses.anchored.spline import TotalWeights

Values = Any  # NumPy arrays as built, and JAX arrays inside the model


class Streams(NamedTuple):
    stance: Values
    size: Values  # claims read
    has_rival: Values  # 1 if another claimant reports on its family, else 0
    noise_log_sd: Values  # the SD of its claims' log factors on the noise


class Stances(NamedTuple):
    kind: Values
    mean: Values  # of its prior
    size: Values  # about the number of its streams that show their noise
    basis: Values  # stance by coordinate
    family_weights: Values  # family by stance: the weights of the family's mean stance
    prior_scale: Values  # multiplies the SDs of the priors on biases


class Eigenbasis(NamedTuple):
    """For families of one size. Each array starts with the family; a path is by leaf, then knot."""

    vectors: Values  # path by coefficient; each coefficient has a prior SD of 1
    precision: Values  # that the claims give each coefficient
    level: Values  # the coefficients that raise the whole path by 1
    centre: Values  # the prior mean of the log rates
    estimate: Values  # the coefficients of the pilot fit


class AnchoredData(NamedTuple):
    claims: Observations  # as `pack_streams` lays them out
    elapsed: Clock  # since the stream's previous claim
    continues: Values  # 0 where a stream starts
    is_claim: Values  # 0 for padding
    weight: Values  # in the bias about which its stream is linearized
    streams: Streams
    stances: Stances
    bases: tuple[Eigenbasis, ...]  # by their number of leaves
    residual: Values  # of each claim in the pilot fit; it steers speed, not the posterior
    integrals: Values  # `Integrals.by_segment`
    leaf_family: Values
    floors: Floors
    last_claimed: TotalWeights  # by series: at the end of its family's last claim
    final: TotalWeights
    unit: Values
