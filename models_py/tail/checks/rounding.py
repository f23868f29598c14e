"""What a rounded toll may have been, judged by its digits and those of tolls of a like size."""

import numpy as np
from numpy.random import Generator

from models_py.arrays import Floats

# What tolls are rounded to, as shares of the power of ten under them. The last stands for exact.
UNITS = np.array([1, 0.5, 0.1, 0.05, 0.01, 0.005, 0.001, 1e-6])


def rounding_ranges(recorded: Floats, rows: int, random: Generator) -> tuple[Floats, Floats]:
    """Rows of guesses at the ends of the range that was rounded to each positive toll.

    30,000 may be rounded to 10,000, or to 1,000 and end in 0 by chance, as one such toll in ten
    does. Each guess draws the unit by how common it is among tolls with as many digits.
    """
    decade = 10 ** np.floor(np.log10(recorded) + 1e-12)
    multiples = (recorded / decade)[:, None] / UNITS
    fits = np.abs(multiples - multiples.round()) < 1e-6
    fits[:, -1] = True
    odds = np.zeros(fits.shape)
    for size in np.unique(decade):
        alike = decade == size
        odds[alike] = (fits[alike] * _shares(fits[alike].mean(axis=0)) * UNITS).cumsum(axis=1)
    draws = random.random((rows, len(recorded), 1)) * odds[:, -1:]
    unit = decade * UNITS[(draws > odds).sum(axis=2)]
    # Just under a power of ten, the same number of digits is ten times finer.
    return recorded - np.where(recorded == decade, unit / 20, unit / 2), recorded + unit / 2


def _shares(multiples: Floats) -> Floats:
    """Of tolls that were rounded to each unit, given the shares that are multiples of it."""
    by_chance = UNITS[1:] / UNITS[:-1]
    as_coarse = (multiples[:-1] - by_chance * multiples[1:]) / (1 - by_chance)
    return np.diff(np.maximum.accumulate(as_coarse.clip(0, 1)), prepend=0, append=1) + 1e-9
