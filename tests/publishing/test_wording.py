import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models_py.publishing.report.parts import wording
from models_py.publishing.report.tail.findings import level_in_words


@pytest.mark.parametrize(
    ("numbers", "whole", "expected"),
    [
        ((76_687, 38_670, 139_772), True, "77,000 (39,000 to 140,000)"),
        ((72_345, 71_930, 72_810), True, "72,300 (71,900 to 72,800)"),
        ((21_370_720, 11_917_460, 49_825_530), True, "21 million (12 million to 50 million)"),
        ((999_700, 610_000, 1_540_000), True, "1.0 million (610,000 to 1.5 million)"),
        ((1_234_567, 1_233_100, 1_236_200), True, "1,235,000 (1,233,000 to 1,236,000)"),
        ((3.4, 0.2, 11.6), True, "3 (0 to 12)"),
        ((1.728, 1.108, 2.593), False, "1.7 (1.1 to 2.6)"),
        ((1.012, 0.981, 1.044), False, "1.01 (0.98 to 1.04)"),
        ((0.9996, 0.5, 2.0), False, "1.0 (0.50 to 2.0)"),
        ((-0.31, -0.62, 0.0), False, "−0.31 (−0.62 to 0)"),
        ((2.0, 2.0, 2.0 + 1e-15), False, "2.000 (2.000 to 2.000)"),
        ((2.0, 0.5, math.inf), False, "2.0 (0.50 to no limit)"),
        ((2.0, None, None), False, "2.0 (not available)"),
    ],
)
def test_an_estimate_has_the_precision_of_its_interval(numbers, whole, expected):
    assert wording.with_interval(*numbers, whole=whole) == expected


@given(st.floats(1e-4, 1e11))
def test_rounding_moves_a_number_by_at_most_a_twentieth(value):
    digits, word = re.fullmatch(r"([\d,.]+) ?(\w*)", wording.rounded(value)).groups()
    read = float(digits.replace(",", "")) * {"": 1, "million": 1e6, "billion": 1e9}[word]
    assert read == pytest.approx(value, rel=0.0501)


def test_rounding_does_not_cross_a_floor_nor_hide_that_an_interval_does():
    assert wording.estimate(30_400, 21_450, 52_000, floor=21_385) == ("30,000", "21,385 to 52,000")
    assert wording.estimate(30_400, 21_200, 52_000, floor=21_385) == ("30,000", "21,000 to 52,000")


def test_no_chance_is_shown_as_impossible_or_certain():
    shown = [wording.percent(chance) for chance in (0, 0.0042, 0.0097, 0.654, 0.996, 1)]
    assert shown == ["under 0.1%", "0.4%", "1%", "65%", "over 99%", "over 99%"]


def test_a_count_is_never_rounded():
    shown = [wording.exact(count) for count in (70_935, 1_234_567, 1e7, 7.2e9, 1_234_500_000)]
    assert shown == ["70,935", "1,234,567", "10 million", "7.2 billion", "1,234.5 million"]


def test_a_return_level_under_the_threshold_is_not_called_zero():
    level = {"threshold": 25_000, "toll": 0, "lower": 0, "upper": 91_234}
    assert level_in_words(level) == ("under 25,000", "under 25,000 to 91,000")
