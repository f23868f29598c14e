"""One catalogue at a time: return levels, the chances of large wars, and the long peace."""

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.blocks import Block, Figure, Group, Picker
from models_py.publishing.report.parts.tables import Column, Table, number
from models_py.publishing.report.parts.warehouse import Row, Warehouse, column, having
from models_py.publishing.report.tail import findings
from models_py.publishing.report.tail.long_peace import long_peace
from models_py.publishing.report.tail.sample import Sample, period


def risk_picker(warehouse: Warehouse) -> Picker:
    views: list[tuple[str, list[Block]]] = []
    for sample, level in findings.headlines(warehouse):
        risks = _risks(sample, level) if level["toll"] is not None else []
        blocks: list[Block] = [
            Group("Return levels and chances", risks),
            Group("The long peace", long_peace(warehouse, sample.catalogue)),
        ]
        if any(blocks):
            views.append((sample.catalogue, blocks))
    return Picker("Catalogue", views)


def _level(level: Row) -> str:
    return "{} ({})".format(*findings.level_in_words(level))


def _chance(risk: Row) -> str:
    chance, interval = wording.percent(risk["chance"]), findings.chance_interval(risk)
    return chance if chance == interval else f"{chance} ({interval})"


def _risks(sample: Sample, headline: Row) -> list[Block]:
    note = wording.sentences(
        findings.basis(sample, headline), headline["caveat"], findings.ASSUMPTION
    )
    levels = sample.table("return_levels", "return_period", "is_headline and toll is not null")
    return [
        _curve(sample, levels.to_pylist(), note),
        Table(
            "Return levels",
            note,
            levels,
            {
                "Once in this many years": number("return_period"),
                "A war passes this toll (95% interval)": Column(_level, "number"),
            },
        ),
        Table(
            "The chance that a large war starts",
            note,
            sample.table("war_risks", "toll, horizon", "is_headline and chance is not null"),
            {
                f"{sample.unit.capitalize()} over": number("toll"),
                "Within years": number("horizon"),
                "Chance (95% interval)": Column(_chance, "number"),
            },
            is_open=True,
        ),
        _by_period(sample),
    ]


def _curve(sample: Sample, levels: list[Row], note: str) -> Figure:
    levels = [level for level in having(levels, "lower") if level["toll"]]
    years = column(levels, "return_period")
    lower = [max(level["lower"], level["threshold"]) for level in levels]
    tooltips = [
        charts.tooltip(f"Once in {level['return_period']:,} years", _level(level))
        for level in levels
    ]
    cut = " The band is cut off at the threshold." * (0 in column(levels, "lower"))
    return Figure(
        "The toll that one war passes in a given time, on average",
        note + cut,
        [
            *charts.band(years, lower, column(levels, "upper")),
            charts.line(years, column(levels, "toll"), "Estimate")
            | {"mode": "lines+markers", "hovertext": tooltips, "hoverinfo": "text"},
        ],
        charts.axes("Years", sample.deaths, "xy", x={"tickvals": years}),
        subject=sample.name,
    )


def _by_period(sample: Sample) -> Figure:
    lowest = """threshold = (select min(threshold) from return_levels as other
        where (other.catalogue, other.scale, other.first_year)
            = (return_levels.catalogue, return_levels.scale, return_levels.first_year))"""
    asked = f"return_period = {findings.RETURN_PERIOD} and toll > 0 and {lowest}"
    return charts.intervals(
        f"The {findings.RETURN_PERIOD}-year war depends on the years that are used",
        f"Estimates and 95% intervals, each at its lowest complete threshold. {sample.meaning}",
        sample.deaths,
        [
            (
                f"{period(row)}, {wording.counted(row['n'], 'war')}"
                + " (the headline)" * row["is_headline"],
                _level(row),
                row["toll"],
                row["lower"],
                row["upper"],
            )
            for row in sample.points("return_levels", "first_year", asked)
        ],
        subject=sample.name,
    )
