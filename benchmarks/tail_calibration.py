"""How often the tail's intervals cover the truth, and its tests reject a true null."""

import sys

import numpy as np
import pandas as pd
from scipy.stats import genpareto

from models_py.simulation.wars import FIRST_YEAR, LAST_YEAR, SIGMA, THRESHOLD, rounded
from models_py.tail.checks import arrivals, peace
from models_py.tail.checks.goodness import goodness_of_fit
from models_py.tail.checks.lognormal import against_lognormal
from models_py.tail.dual import Cut
from models_py.tail.pareto import fit_pareto
from models_py.tail.region import Estimate, xi_interval
from models_py.tail.risk import Risk
from models_py.tail.shadow import shadow_estimates, shadow_moments
from models_py.tail.wars import Period

WARS, CHANGE_YEAR, XIS = 300, 1945, (0.5, 1.0, 1.5, 2.0)
CUT, PERIOD = Cut(THRESHOLD, 7.2e9), Period(FIRST_YEAR, LAST_YEAR)


def covers(estimate: Estimate, truth: float) -> bool:
    return bool(estimate.lower <= truth <= estimate.upper)


def trial(seed: int) -> dict[str, bool]:
    random, xi = np.random.default_rng([seed, 1]), XIS[seed % len(XIS)]
    n, span = random.poisson(WARS), len(PERIOD.years)
    duals = np.sort(genpareto.rvs(xi, scale=SIGMA, size=n, random_state=random))
    tolls = CUT.toll(duals.clip(max=20 * CUT.upper_bound))  # past that, a toll rounds to the bound
    years = random.choice(PERIOD.years, n)
    fit, history = fit_pareto(tolls, *CUT), (years, PERIOD)
    century = CUT.toll(genpareto.isf(span / WARS / 100, xi, scale=SIGMA))
    mean = float(shadow_moments(xi, SIGMA, *CUT).mean)
    found = {
        "covers: xi": covers(xi_interval(fit), xi),
        "covers: shadow mean": covers(shadow_estimates([fit])[0], mean),
        "covers: 100-year war": covers(Risk([fit], span).return_level(100), float(century)),
    }
    outcomes = {
        "goodness of fit": goodness_of_fit(fit, tolls, tolls, seed),
        "equal intervals": arrivals.equal_intervals(*history),
        "gap spread": arrivals.gap_spread(*history, seed),
        "gap autocorrelation": arrivals.gap_autocorrelation(*history, seed),
        "rate trend": peace.rate_trend(*history).outcome,
        "rate change": peace.rate_change(*history, CHANGE_YEAR).outcome,
        "size trend": peace.size_trend(fit, *history).outcome,
        "size change": peace.size_change(fit, *history, CHANGE_YEAR).outcome,
        "Vuong (the null is false)": against_lognormal(fit),
    }
    roundings = {
        "one digit": rounded(THRESHOLD + duals, 1),
        "one to three digits": rounded(THRESHOLD + duals, random.integers(1, 4, n)),
        "the nearest 5,000": ((THRESHOLD + duals) / 5000).round() * 5000,
    }
    for name, tied in roundings.items():
        outcomes[f"goodness of fit, {name}"] = goodness_of_fit(
            fit_pareto(tied, THRESHOLD), tied, tied, seed
        )
    return found | {f"rejects: {name}": outcome.is_rejected for name, outcome in outcomes.items()}


if __name__ == "__main__":
    catalogues = int(sys.argv[1]) if sys.argv[1:] else 2000
    print(f"Over {catalogues:,} catalogues of about {WARS} wars, with xi in {XIS}:")
    print(pd.DataFrame(map(trial, range(catalogues))).mean().map("{:.1%}".format).to_string())
