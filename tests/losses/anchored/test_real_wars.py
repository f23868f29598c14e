"""Every study of real daily deaths, in every form."""

import os
from pathlib import Path

import pytest

from models_py.inputs.published import DATA_VARIABLE
from tests.support.real_wars import FILES, run, summarize

pytestmark = pytest.mark.slow


def test_real_deaths_are_recovered(published_data, tmp_path):
    if not all((Path(os.environ[DATA_VARIABLE]) / name).exists() for name in FILES):
        pytest.skip("the files of real daily deaths are absent")
    studies = run(["tuning", "held out"], tmp_path)
    assert studies["converged"].all()
    by_day = summarize(studies.query("sources == 'honest' and form != 'monthly'"))
    assert by_day["most on wrong day"] <= 0.1
    assert by_day["most error in worst day"] <= 0.15
    unreliable = summarize(studies.query("sources == 'unreliable'"))
    assert min(unreliable["totals covered"], unreliable["months covered"]) >= 0.9
