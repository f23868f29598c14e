"""The anchored model's priors. `docs/losses.md` gives each in words. All act on log counts."""

from typing import NamedTuple

import numpy as np


class Scale(NamedTuple):
    """A lognormal prior on a standard deviation."""

    median: float
    log_sd: float


# Losses. A volatility is the typical step of the log rate from one knot to the next.
VOLATILITY = Scale(0.16, 0.5)  # of a family: a category with all its parts
SHARED_VOLATILITY = Scale(0.16, 0.5)
PASSING_SHOCK = 1.3  # at one knot alone, in steps
PART_STEP = 0.5  # of one part against its family, in steps
LEVEL_SD, PART_SD = 3.0, 1.0  # around the rate that the claims suggest, at the median volatility

# Biases. A stance is a voice's lean on one side, and a cell is a voice's claims on one series.
STANCE_SPREAD = Scale(0.4, 0.35)  # of third parties
PARTY_FACTOR = Scale(1.6, 0.3)
VERIFIED_STANCE, VERIFIED_SPREAD = float(np.log(0.55)), 0.35
CELL_SPREAD, CELL_SPREAD_LOG_SD = Scale(0.25, 0.35), 0.4
DRIFT, DRIFT_LOG_SD = Scale(0.13, 0.4), 0.6  # while the war grows e times longer

# Noise.
NOISE = Scale(0.03, 0.5)
NOISE_LOG_SD_BY_VOICE, NOISE_LOG_SD_BY_CELL, NOISE_LOG_SD_BY_CLAIM = 0.6, 0.8, 1.4
STEADINESS, USUAL_CLAIMS = (0.3, 0.3), 12  # mean and SD of the power by which habit lowers noise
LEAST_NOISE = 0.01
DAY_NOISE = Scale(0.6, 0.4)  # of one day's losses about the rate
BOUND_OFFSET = (0.05, 0.1)  # the mean and SD of how far a minimum is under, and a maximum over
BOUND_NOISE = Scale(0.07, 0.7)
