"""Whether wars have become rarer or smaller. Dual tolls say the same as rescaled ones."""

from models_py.publishing.report.parts import charts, wording
from models_py.publishing.report.parts.blocks import Block
from models_py.publishing.report.parts.tables import Column, Table, interval, number, prose, term
from models_py.publishing.report.parts.warehouse import Row, Warehouse, having
from models_py.publishing.report.tail.sample import period

NOTE = (
    "Under 1 is more peaceful. A trend compares the last year with the first, and size is the toll "
    "in excess of the threshold. Better records look like more wars, and raw tolls also grow with "
    "the world's population."
)


def long_peace(warehouse: Warehouse, catalogue: str) -> list[Block]:
    chosen = "where catalogue = ? and scale != 'dual' order by scale desc"
    tests = warehouse.table(f"from long_peace_tests {chosen}, aspect, pattern", catalogue)
    effects = [
        (f"{_question(test)}, {test['scale']} tolls", wording.with_interval(*numbers), *numbers)
        for test in having(tests.to_pylist(), "effect")
        for numbers in [(test["effect"], test["effect_lower"], test["effect_upper"])]
    ]
    return [
        charts.intervals(
            "Have large wars become rarer, or smaller?",
            f"Estimates and 95% intervals. {NOTE}",
            "Later ÷ earlier",
            effects,
            reference=1,
            subject=catalogue,
        ),
        Table(
            "Tests of the long peace",
            "Power is the chance that the test would detect a halving. With little power, a test "
            "that finds no change says little.",
            tests,
            {
                "Tolls": term("scale"),
                "Question": Column(_question),
                "Factor (95% interval)": interval("effect"),
                "p": number("p_value", wording.p_value),
                "Power": number("power", wording.percent),
                "Years": Column(period, "number"),
                "Deaths over": number("threshold"),
                "Wars": number("n"),
                "Significant by": number("significant_by", str),
                "No result because": prose("no_fit_reason"),
            },
        ),
        Table(
            "The calm since the last large war",
            "p is the chance of so long a calm at a constant rate. The calm is counted to the "
            "catalogue's last year, not to today.",
            warehouse.table(f"from calm_spells {chosen}, toll", catalogue),
            {
                "Tolls": term("scale"),
                "Deaths, at least": number("toll"),
                "Last such war": number("last_war_year", wording.year),
                "Years of calm": number("years_calm"),
                "p": number("p_value", wording.p_value),
                "Years needed for p of 0.05": number("years_needed"),
            },
        ),
    ]


def _question(test: Row) -> str:
    if test["pattern"] == "trend":
        return f"Trend in {test['aspect']}"
    return f"{test['aspect'].capitalize()} after {wording.year(test['change_year'])}"
