"""The generalized Pareto fit: how well it fits, how stable it is, and what it implies."""

import pandas as pd

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.blocks import Block, Figure, Spec, Text
from models_py.publishing.report.parts.tables import (
    Column,
    Table,
    interval,
    number,
    prose,
    term,
    yes_no,
)
from models_py.publishing.report.parts.warehouse import Row, column
from models_py.publishing.report.tail.sample import Sample, period, war_tooltips

XI = {"ξ (95% interval)": interval("xi")}
SAMPLE = {"Deaths over": number("threshold"), "Wars": number("n")}
REASON = {"No result because": prose("no_fit_reason")}
INCOMPLETE = {
    False: "The catalogue misses some wars over this threshold, which distorts the fit.",
    None: "The catalogue is assumed to list every war over this threshold.",
}
SMOOTHED_OVER = 31
MARKED_THRESHOLDS: dict[str, tuple[str, Spec]] = {
    "is_study_threshold": ("Used", {"size": 9}),
    "is_recommended": (
        "Recommended",
        {"color": charts.COLOURS[1], "size": 15, "symbol": "square-open"},
    ),
}


def fit(sample: Sample) -> list[Block]:
    fits = sample.table("tail_fits", "list_position(['low', 'mid', 'high'], toll)")
    is_rejected = sample.points("tail_tests", "test", "test = 'goodness_of_fit' and is_rejected")
    warning = wording.sentences(
        *(INCOMPLETE.get(value) for value in fits["is_complete"].to_pylist()[:1]),
        "The Pareto form is rejected at this threshold." if is_rejected else None,
    )
    wars = sample.points("tail_residuals", "toll desc, exponential_quantile desc")
    return [
        Text(warning, is_warning=True),
        Table(
            "Fitted tail (Table III)",
            "A shape ξ over 0 is a heavy tail. From 1, an unbounded tail has no mean.",
            fits,
            {"Toll": term("toll")} | XI | {"σ": number("sigma", wording.rounded)} | SAMPLE | REASON,
            is_open=True,
        ),
        _survival(sample, wars, warning),
        _residuals_in_time(wars),
        _residual_quantiles(wars),
        _resamples(sample),
        _thresholds(sample),
        *_tables(sample),
    ]


def _survival(sample: Sample, wars: list[Row], warning: str) -> Figure:
    toll = column(wars, "toll")
    return Figure(
        "The fit against the wars (Figure 11)",
        wording.sentences(
            "Of the wars over the threshold, the share that reach each toll.", warning
        ),
        [
            charts.points(toll, column(wars, "empirical_survival"), war_tooltips(wars), "Wars"),
            charts.line(toll, column(wars, "fitted_survival"), "Fit") | {"hoverinfo": "skip"},
        ],
        charts.axes(sample.deaths, "Share of wars", "xy"),
    )


def _residuals_in_time(wars: list[Row]) -> Figure:
    wars = sorted(wars, key=lambda war: (war["start_year"], war["war_id"]))
    years, residuals = column(wars, "start_year"), column(wars, "residual")
    window = pd.Series(residuals, dtype=float).rolling(SMOOTHED_OVER, center=True)
    return Figure(
        "Residuals over time (Figure 12a)",
        "If one tail suits all years, their average stays near 1.",
        [
            charts.points(years, residuals, war_tooltips(wars), "Wars", opacity=0.5),
            charts.line(years, window.mean().tolist(), f"Average of {SMOOTHED_OVER} wars"),
        ],
        charts.axes(
            "Year of start", "Residual", x={"tickformat": "d"}, shapes=[charts.rule("y", 1)]
        ),
    )


def _residual_quantiles(wars: list[Row]) -> Figure:
    expected = column(wars, "exponential_quantile")
    return Figure(
        "Residuals against their expected values (Figure 12b)",
        "A good fit follows the dashed line.",
        [
            charts.guide(expected[:1] + expected[-1:], expected[:1] + expected[-1:]),
            charts.points(expected, column(wars, "residual"), war_tooltips(wars)),
        ],
        charts.axes("Exponential quantile", "Residual"),
    )


def _resamples(sample: Sample) -> Figure:
    bins = sample.points("tail_robustness_histogram", "xi_from", "scheme = 'bootstrap'")
    middles = [(b["xi_from"] + b["xi_to"]) / 2 for b in bins]
    widths = [b["xi_to"] - b["xi_from"] for b in bins]
    return Figure(
        "The tail shape in bootstrap samples (Figure 13)",
        "The wars over the threshold are drawn again with replacement, and refitted.",
        [charts.bars(middles, column(bins, "samples"), width=widths)],
        charts.axes("Shape ξ", "Samples", shapes=[charts.rule("x", 1)]),
    )


def _thresholds(sample: Sample) -> Figure:
    rows = sample.points("tail_thresholds", "threshold", "xi is not null")
    x, xi, lower, upper = (column(rows, n) for n in ("threshold", "xi", "xi_lower", "xi_upper"))
    traces = [*charts.band(x, lower, upper), charts.line(x, xi, "Estimate")]
    for flag, (name, style) in MARKED_THRESHOLDS.items():
        marked = [row for row in rows if row[flag]]
        at = column(marked, "threshold"), column(marked, "xi")
        traces.append(charts.points(*at, name=name, opacity=1, **style))
    return Figure(
        "The tail shape at other thresholds",
        "It is level where the tail is Pareto.",
        traces,
        charts.axes("Threshold", "Shape ξ", "x", shapes=[charts.rule("y", 1)]),
    )


def _tables(sample: Sample) -> list[Table]:
    return [
        Table(
            "Tests of the Pareto form and of arrivals",
            "A test that does not reject is no proof.",
            sample.table("tail_tests", "test"),
            {
                "Test": term("test"),
                "Result": term("verdict"),
                "p": number("p_value", wording.p_value),
            }
            | {"Years": Column(period, "number")}
            | SAMPLE
            | REASON,
        ),
        Table(
            "The tail shape when the catalogue is changed",
            "For a random change, the range holds 95% of its samples.",
            sample.table("tail_robustness", "scheme"),
            {"Change": term("scheme")} | XI | {"Samples": number("samples")} | REASON,
        ),
        Table(
            "Shadow means (Tables IV and V)",
            "The mean toll over each threshold that the fit implies. It is driven by wars larger "
            "than any on record: never quote it without its interval.",
            sample.table("shadow_moments", "threshold, upper_bound"),
            SAMPLE
            | {
                "Upper bound": number("upper_bound"),
                "Shadow mean (95% interval)": interval("shadow_mean", whole=True),
                "Sample mean": number("sample_mean", wording.rounded),
                "Shadow SD (95% interval)": interval("shadow_sd", whole=True),
                "Complete": yes_no("is_complete"),
            }
            | REASON,
        ),
    ]
