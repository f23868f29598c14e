"""A report that fails stops the build, so it must cope with whatever the tables lack."""

import re

import numpy as np
import pandas as pd
import pytest

from models_py.publishing.report.page import render_report

CATALOGUES = {
    "small": [0] * 20 + [500] * 20,
    "tied": [50_000] * 40,
    "thin": np.linspace(30_000, 400_000, 40).round(),
    "single": [90_000],
}


@pytest.fixture(scope="module")
def text(study, manifest):
    claims = "date,source,side,category,count\n2020-01-01,A,North,Deaths,5\n"
    others = {
        f"{name}.csv": pd.DataFrame(
            {"mid": tolls, "start_year": 1950 + np.arange(len(tolls))}
        ).to_csv(index_label="name")
        for name, tolls in CATALOGUES.items()
    }
    files = [{"path": name, "layout": "wars"} for name in others]
    models = study(claims, others=others, files=files, model="paper", resamples=200)
    for name, node in manifest.items():
        if node["resource_type"] == "model" and node["schema"] == "main":
            models.ref(name)
    page = render_report(models.session).decode()
    assert not re.search(r"NaN|Infinity", page[: page.index("</main>")])
    return re.sub(r"<script.*?</script>|<[^>]*>", "", page, flags=re.DOTALL)


def test_a_catalogue_without_a_fit_says_why(text):
    findings = dict(re.findall(r"By the catalogue “(\w+)”\s+(.*)", text))
    assert findings.keys() == CATALOGUES.keys()
    assert "The risk cannot be estimated." in findings["single"]
    assert "The risk cannot be estimated." in findings["small"]
    assert not re.search(r"\b(None|nan|inf)\b", text)


def test_claims_that_give_no_estimate_are_not_passed_over(text):
    assert "There is no estimate for North." in text
