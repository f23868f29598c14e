import numpy as np
import pandas as pd
import pytest

from models_py.errors import ConvergenceError
from models_py.losses.fit import fit_losses

CLAIMS = pd.DataFrame(
    {
        "date": ["2020-01-01", "2020-01-05", "2020-01-06", "2020-01-09"],
        "source_group": ["P", "P", "Q", "Q"],
        "side": "X",
        "category": "Deaths",
        "count": [0, 12, 20, 31],
    }
)


def test_tables_summarize_the_draws_that_were_checked():
    fit = fit_losses(CLAIMS, draws=7, show_progress=False)
    totals = np.exp(fit.posterior.draws["log_total"]).ravel()
    last = fit.tables["estimates"].to_pylist()[-1]
    np.testing.assert_allclose(
        [last[f"cumulative_{name}"] for name in ("mean", "lower", "median", "upper")],
        [totals.mean(), *np.quantile(totals, [0.025, 0.5, 0.975])],
        rtol=1e-5,
    )
    np.testing.assert_allclose(fit.tables["total_draws"]["total"], totals, rtol=1e-5)
    draws = fit.tables["draws"].to_pandas()
    assert len(draws) == 7 * 9
    np.testing.assert_allclose(draws.groupby("draw")["daily"].cumsum(), draws["cumulative"])
    assert fit.tables["correlations"].num_rows == 0


def test_a_fit_that_has_not_converged_is_not_returned():
    with pytest.raises(ConvergenceError, match="did not converge in 20 iterations"):
        fit_losses(CLAIMS, max_iterations=20, show_progress=False)
