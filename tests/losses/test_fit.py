import numpy as np
import pandas as pd
import pytest

from models_py.errors import ConvergenceError, StudyError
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


@pytest.mark.parametrize("model", ["anchored", "paper"])
def test_tables_summarize_the_draws_that_were_checked(model):
    fit = fit_losses(CLAIMS, model=model, draws=7, show_progress=False)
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


def test_the_papers_model_refuses_a_side_with_one_source_group():
    with pytest.raises(StudyError, match="cannot estimate X: its claims all come from P"):
        fit_losses(CLAIMS.assign(source_group="P"), model="paper")


@pytest.mark.parametrize("day", ["2020-01-08", "2024-01-01"])
def test_a_day_to_estimate_to_must_follow_the_claims_closely(day):
    with pytest.raises(StudyError, match="from the last claim's day, 2020-01-09"):
        fit_losses(CLAIMS, estimate_to=day)
