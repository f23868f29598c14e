from datetime import date

import numpy as np
import pandas as pd
import pytest

from models_py.errors import StudyError
from models_py.losses.design import Design
from models_py.losses.paper.claims import split_claims

CLAIMS = pd.DataFrame(
    [
        ("2020-01-03", None, "cumulative", "P", "X", "Rare", 1),
        ("2020-01-04", None, "daily", "P", "X", "Common", 2),
        ("2020-01-06", "2020-01-05", "daily", "Q", "X", "Common", 3),
        ("2020-06-01", None, "cumulative", "Q", "X", "Common", 4),
    ],
    columns=["date", "start_date", "period", "source_group", "side", "category", "count"],
)
SPAN = {"start": date(2020, 1, 1), "end": date(2020, 1, 10)}


def spans(claims):
    return list(zip(claims.value, claims.first_day, claims.day, strict=True))


def test_each_claim_covers_its_own_days():
    design = Design.from_claims(CLAIMS, **SPAN)
    assert list(design.series["category"]) == ["Common", "Rare"]
    daily, cumulative, later = split_claims(design)
    assert spans(daily) == [(2, 3, 3)]
    assert spans(later) == [(3, 4, 5)]
    assert spans(cumulative) == [(1, 0, 2), (4, 0, 9)]  # the late claim is about the end


@pytest.mark.parametrize("start", [np.datetime64("2020-01-01", "ns"), "2020-1-1", "2020/01/01"])
def test_a_day_may_be_given_as_pandas_reads_it(start):
    assert Design.from_claims(CLAIMS, start=start).dates[0] == pd.Timestamp(SPAN["start"])


def test_the_order_of_rows_does_not_matter():
    one, other = Design.from_claims(CLAIMS, **SPAN), Design.from_claims(CLAIMS[::-1], **SPAN)
    pd.testing.assert_frame_equal(one.cells, other.cells)
    np.testing.assert_array_equal(split_claims(one)[1], split_claims(other)[1])


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("count", -1, "count"),
        ("side", None, "lack"),
        ("period", "weekly", "period"),
        ("least_seen", 0.5, "most_seen"),
        ("date", "2019-12-31", "cover no day"),
    ],
)
def test_an_unusable_claim_is_named(column, value, message):
    claims = CLAIMS.copy()
    claims.loc[0, column] = value
    with pytest.raises(StudyError, match=rf"index \[0\] .*{message}"):
        Design.from_claims(claims, **SPAN)
