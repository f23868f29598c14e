"""Made-up daily deaths with the shape of a real war: campaigns, lulls and massacres."""

import numpy as np
from numpy.typing import NDArray

SPELL_DAYS = 30  # the mean length of a spell of steady intensity
LULL_SHARE, INTENSITY_SD = 0.2, 1.0
INCIDENT_TAIL = 1.3  # the Pareto index of an incident's deaths
LARGEST_INCIDENT = 2000


def simulate_deaths(days: int, seed: int, incidents_a_day: float = 2.0) -> NDArray[np.int64]:
    random = np.random.default_rng(seed)
    spell = (random.random(days) < 1 / SPELL_DAYS).cumsum()
    intensity = random.lognormal(0, INTENSITY_SD, spell[-1] + 1)
    intensity[1:] *= random.random(spell[-1]) > LULL_SHARE
    day = np.repeat(np.arange(days), random.poisson(incidents_a_day * intensity[spell]))
    deaths = np.minimum(1 + random.pareto(INCIDENT_TAIL, len(day)), LARGEST_INCIDENT) // 1
    return np.bincount(day, deaths, days).astype(np.int64)
