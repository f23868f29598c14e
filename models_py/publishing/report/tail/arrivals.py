"""Whether wars start independently and at a constant rate."""

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.blocks import Block, Figure, Text
from models_py.publishing.report.parts.tables import Table, interval, number, yes_no
from models_py.publishing.report.parts.warehouse import Row, column
from models_py.publishing.report.tail.sample import Sample, period


def arrivals(sample: Sample) -> list[Block]:
    return [
        *(_rate(sample, row) for row in sample.points("war_arrivals", "n", "rate is not null")),
        _gaps(sample),
        _autocorrelations(sample),
        Table(
            "Years between large wars (Table II)",
            "Over all the catalogue's years. Any missing wars lengthen the gaps.",
            sample.table("waiting_times", "toll", "dated_by = 'start'"),
            {
                "Deaths, at least": number("toll"),
                "Wars": number("n"),
                "Mean gap (95% interval)": interval("mean_gap"),
                "Mean absolute deviation": number("mean_absolute_deviation", wording.rounded),
                "Complete": yes_no("is_complete"),
            },
        ),
    ]


def _rate(sample: Sample, row: Row) -> Text:
    rate, bounds = wording.estimate(*(100 * row[n] for n in ("rate", "rate_lower", "rate_upper")))
    return Text(
        f"From {period(row)}, wars of over {wording.exact(row['threshold'])} {sample.unit} started "
        f"at an average rate of {rate} a century (95% interval {bounds})."
    )


def _gaps(sample: Sample) -> Figure:
    gaps = sample.points("war_gaps", "expected_gap desc")
    expected = column(gaps, "expected_gap")
    ends = expected[:1] + expected[-1:]
    return Figure(
        "Gaps between wars against their expected values (Figure 14a)",
        "At a constant rate they follow the dashed line, in steps of whole years.",
        [charts.guide(ends, ends), charts.points(expected, column(gaps, "gap"))],
        charts.axes("Expected gap, in years", "Gap, in years"),
    )


def _autocorrelations(sample: Sample) -> Figure:
    lags = sample.points("gap_autocorrelations", "lag")
    x, bound = column(lags, "lag"), column(lags, "chance_bound")
    return Figure(
        "Does one gap predict a later one? (Figure 14b)",
        "If not, about 95% of the bars end within the dashed lines.",
        [
            charts.bars(x, column(lags, "autocorrelation")),
            charts.guide(x, bound),
            charts.guide(x, [-value for value in bound]),
        ],
        charts.axes("Gaps apart", "Autocorrelation"),
    )
