"""What changed since the last build whose claims or settings differed."""

from models_py.report.losses.totals import SERIES
from models_py.report.parts import wording
from models_py.report.parts.blocks import Block
from models_py.report.parts.tables import Table, label, number, yes_no
from models_py.report.parts.warehouse import Row, Warehouse


def change_in_words(warehouse: Warehouse, total: Row) -> str | None:
    changes = warehouse.rows(
        "from loss_changes where side = ? and category = ? and previous_median is not null",
        total["side"],
        total["category"],
    )
    return _sentence(changes[0]) if changes else None


def _sentence(change: Row) -> str:
    new_days, revision = change["change_from_new_days"], change["change_from_revision"]
    before = wording.rounded(change["previous_median"], whole=True)
    parts = [f"The last build gave about {before}, to {wording.day(change['previous_date'])}."]
    if change["is_within_monte_carlo_error"]:
        parts.append("That figure stands, to within the noise of the computation.")
    elif revision is not None:
        parts.append(f"That figure is revised by {_signed(revision)}.")
    if new_days:
        verb = "New days add" if new_days > 0 else "An earlier end takes off"
        parts.append(f"{verb} about {wording.rounded(abs(new_days), whole=True)}.")
    return " ".join(parts)


def _signed(change: float) -> str:
    return ("+" if change >= 0 else "−") + wording.rounded(abs(change), whole=True)


def changes(warehouse: Warehouse) -> list[Block]:
    def count(value: float) -> str:
        return wording.rounded(value, whole=True)

    claims = warehouse.table("from claim_changes")
    return [
        Table(
            "Totals against the last build",
            "That is the last build whose claims or settings differed. A revision is a change in "
            "the estimate for the earlier date.",
            warehouse.table("from loss_changes order by category, side"),
            SERIES
            | {
                "Earlier date": number("previous_date", str),
                "Earlier median": number("previous_median", count),
                "Median": number("median", count),
                "From new days": number("change_from_new_days", _signed),
                "From revision": number("change_from_revision", _signed),
                "Revision is only noise": yes_no("is_within_monte_carlo_error"),
            },
        ),
        Table(
            "Claims that changed since that build",
            "",
            claims,
            {name.replace("_", " ").capitalize(): label(name) for name in claims.column_names},
        ),
    ]
