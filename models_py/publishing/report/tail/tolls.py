"""Pictures of the tolls that need no fit."""

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.blocks import Block, Figure
from models_py.publishing.report.parts.warehouse import Row, column, having
from models_py.publishing.report.tail.sample import Sample, war_tooltips

XI_SHOWN = [-1, 4]  # both estimators swing wildly over the first few wars


def tolls(sample: Sample) -> list[Block]:
    ranked = sample.points("tail_ranks", "rank")
    in_order = sample.points("tail_sequence", "is_record desc, place")
    in_order.sort(key=lambda war: war["place"])
    return [
        _over_time(sample),
        _histogram(sample),
        _exponential_quantiles(sample, ranked),
        _zipf(sample, ranked),
        _mean_excess(sample, ranked),
        _maximum_to_sum(in_order),
        _records(in_order),
        _estimator(ranked, "pickands", "Pickands’ estimate of the tail shape (Figure 10)"),
        _estimator(ranked, "hill", "Hill’s estimate of the tail shape"),
    ]


def _scatter(wars: list[Row], x: str, y: str) -> list[dict]:
    wars = having(wars, y)
    return [charts.points(column(wars, x), column(wars, y), war_tooltips(wars))]


def _over_time(sample: Sample) -> Figure:
    wars = sample.points("tail_sequence", "toll desc, place", "toll > 0")
    sizes = [round(max(3, 44 * (war["toll"] / wars[0]["toll"]) ** 0.5), 1) for war in wars]
    [bubbles] = _scatter(wars, "start_year", "toll")
    bubbles["marker"] |= {"size": sizes, "opacity": 0.5, "line": {"width": 0}}
    return Figure(
        "Wars over time (Figure 1)",
        "Above a smallest size, a bubble's area is in proportion to the war's toll.",
        [bubbles],
        charts.axes("Year of start", sample.deaths, "y", x={"tickformat": "d"}),
    )


def _histogram(sample: Sample) -> Figure:
    bins = sample.points("tail_histogram", "toll_from")
    x = [max(b[end], 1.0) for b in bins for end in ("toll_from",) * 2 + ("toll_to",) * 2]
    y = [height for b in bins for height in (0, b["wars"], b["wars"], 0)]
    tooltips = [
        f"{wording.counted(b['wars'], 'war')} of {b['toll_from']:,.0f} to {b['toll_to']:,.0f}"
        for b in bins
        for _ in range(4)
    ]
    filled = {"fill": "tozeroy", "fillcolor": charts.COLOURS[0], "hoverinfo": "text"}
    return Figure(
        "Wars by toll (Figure 3)",
        "There are four bins to each power of ten.",
        [charts.line(x, y, color="white", width=1) | filled | {"hovertext": tooltips}],
        charts.axes(sample.deaths, "Wars", "x"),
    )


def _exponential_quantiles(sample: Sample, wars: list[Row]) -> Figure:
    return Figure(
        "Tolls against an exponential tail (Figure 4)",
        "A thin, exponential tail gives a straight line. One that bends over is heavier.",
        _scatter(wars, "toll", "exponential_quantile"),
        charts.axes(sample.deaths, "Exponential quantile"),
    )


def _zipf(sample: Sample, wars: list[Row]) -> Figure:
    return Figure(
        "The share of wars that reach each toll",
        "A Pareto tail ends in a straight line.",
        _scatter(wars, "toll", "survival"),
        charts.axes(sample.deaths, "Share of wars", "xy"),
    )


def _mean_excess(sample: Sample, wars: list[Row]) -> Figure:
    return Figure(
        "Mean excess (Figure 5)",
        "By how much larger wars pass each toll, on average. It rises if the tail is heavy. The "
        "last few points rest on very few wars.",
        _scatter(wars, "toll", "mean_excess"),
        charts.axes(sample.deaths, "Mean excess"),
    )


def _maximum_to_sum(wars: list[Row]) -> Figure:
    return Figure(
        "The largest toll so far over their sum (Figures 6 and 7)",
        "With tolls raised to the power p, the ratio falls to 0 if that moment is finite.",
        [
            charts.line(
                column(wars, "place"),
                column(wars, f"max_to_sum_{i + 1}"),
                f"p = {i + 1}",
                color=charts.COLOURS[i],
                dash=dash,
                width=1.5,
            )
            for i, dash in enumerate(charts.DASHES)
        ],
        charts.axes("Wars, in order of time", "Maximum ÷ sum", y={"range": [0, 1.03]}),
    )


def _records(wars: list[Row]) -> Figure:
    place, expected, lower, upper = (
        column(wars, name)
        for name in ("place", *(f"expected_records{end}" for end in ("", "_lower", "_upper")))
    )
    return Figure(
        "Record tolls (Figure 9)",
        "Independent wars from one distribution set records at the expected pace.",
        [
            *charts.band(place, lower, upper, "95% range"),
            charts.guide(place, expected, "Expected"),
            charts.line(place, column(wars, "records"), "Records", shape="hv"),
        ],
        charts.axes("Wars, in order of time", "Records so far", "x"),
    )


def _estimator(wars: list[Row], name: str, title: str) -> Figure:
    wars = having(wars, name)
    rank, middle, lower, upper = (
        column(wars, key) for key in ("rank", name, f"{name}_lower", f"{name}_upper")
    )
    return Figure(
        title,
        "Look for a level stretch. From ξ = 1, an unbounded tail has no mean. The axis is cut at "
        "{} and {}.".format(*XI_SHOWN).replace("-", "−"),
        [*charts.band(rank, lower, upper), charts.line(rank, middle, "Estimate", width=1.5)],
        charts.axes("Rank by toll", "Shape ξ", y={"range": XI_SHOWN}, shapes=[charts.rule("y", 1)]),
    )
