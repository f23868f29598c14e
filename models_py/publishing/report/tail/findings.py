"""Each catalogue's headline risks in plain sentences."""

from models_py.publishing.report.parts import wording
from models_py.publishing.report.parts.blocks import Block, Finding, Group, Text
from models_py.publishing.report.parts.warehouse import Row, Warehouse
from models_py.publishing.report.tail.sample import Sample, period

RETURN_PERIOD = 100
TOLL, HORIZON = 10_000_000, 50
ASSUMPTION = (
    "Risks assume that the future is like the years that they rest on. Intervals leave out doubt "
    "about the catalogue and about the Pareto form."
)
ASPECTS = {
    "rate": ("started", "as often", "Better records look like more wars."),
    "size": (
        "passed that toll by",
        "as much",
        "Better records of lesser wars look like smaller wars.",
    ),
}


def headlines(warehouse: Warehouse) -> list[tuple[Sample, Row]]:
    """Each catalogue's row to quote for the 100-year war."""
    rows = warehouse.rows(
        "from return_levels where is_headline and return_period = ? order by catalogue",
        RETURN_PERIOD,
    )
    return [(Sample(warehouse, row["catalogue"], row["scale"]), row) for row in rows]


def tail_findings(warehouse: Warehouse) -> Group:
    blocks: list[Block] = [Text(ASSUMPTION, is_warning=True)]
    for sample, level in headlines(warehouse):
        findings = risk_findings(sample, level) + _long_peace(sample)
        blocks.append(Group(f"By the catalogue “{sample.catalogue}”", findings))
    return Group("Large wars", blocks)


def basis(sample: Sample, level: Row) -> str:
    return (
        f"It rests on {wording.counted(level['n'], 'war')} of over "
        f"{wording.rounded(level['threshold'], whole=True)} {sample.unit}, from {period(level)}. "
        f"{sample.meaning}"
    )


def level_in_words(level: Row) -> tuple[str, str]:
    """The tables give 0 for a toll under the threshold."""
    under = f"under {wording.rounded(level['threshold'], whole=True)}"
    toll, interval = wording.estimate(level["toll"], level["lower"], level["upper"], whole=True)
    if level["upper"] == 0:
        interval = under
    elif level["lower"] == 0:
        interval = under + interval.removeprefix("0")
    return toll if level["toll"] else under, interval


def chance_interval(risk: Row) -> str:
    lower, upper = wording.percent(risk["lower"]), wording.percent(risk["upper"])
    return lower if lower == upper else f"{lower} to {upper}"


def risk_findings(sample: Sample, level: Row) -> list[Block]:
    if level["toll"] is None:
        return [Finding("The risk", "cannot be estimated.", "", level["no_fit_reason"] or "")]
    toll, interval = level_in_words(level)
    blocks: list[Block] = [
        Finding(
            f"Once in {RETURN_PERIOD} years on average, a war passes a toll of"
            + " about" * bool(level["toll"]),
            toll,
            f"{sample.unit} (95% interval {interval}).",
            basis(sample, level),
            level["caveat"] or "",
        )
    ]
    asked = f"is_headline and toll = {TOLL} and horizon = {HORIZON} and chance is not null"
    return blocks + [
        Finding(
            f"The chance that a war of over {wording.exact(TOLL)} {sample.unit} starts within any "
            f"{HORIZON} years is",
            wording.percent(risk["chance"]),
            f"(95% interval {chance_interval(risk)}).",
            f"It rests on the same wars. {sample.meaning}",
            risk["caveat"] or "",
        )
        for risk in sample.points("war_risks", "toll", asked)
    ]


def _long_peace(sample: Sample) -> list[Block]:
    tests = sample.points("long_peace_tests", "aspect", "pattern = 'change' and effect is not null")
    return [_change(sample, test) for test in tests]


def _change(sample: Sample, test: Row) -> Finding:
    effect, interval = wording.estimate(test["effect"], test["effect_lower"], test["effect_upper"])
    verdict, power = "That is more than chance explains.", None
    if not test["is_rejected"]:
        verdict = "Chance could explain that."
        if test["power"] is not None:
            power = f"The test's chance of detecting a halving is {wording.percent(test['power'])}."
    verb, comparison, caveat = ASPECTS[test["aspect"]]
    return Finding(
        f"After {wording.year(test['change_year'])}, wars of over "
        f"{wording.rounded(test['threshold'], whole=True)} {sample.unit} {verb}",
        f"{effect} times",
        f"{comparison} as before (95% interval {interval}). {verdict}",
        wording.sentences(f"It rests on the years {period(test)}.", power),
        caveat,
    )
