"""How far the loss model can be trusted."""

from models_py.report.parts.blocks import Block
from models_py.report.parts.tables import Table, label, number, yes_no
from models_py.report.parts.warehouse import Warehouse


def loss_checks(warehouse: Warehouse) -> list[Block]:
    return [_convergence(warehouse)]


def _convergence(warehouse: Warehouse) -> Table:
    return Table(
        "Convergence",
        "This says that the computation has settled, not that the model is right. It needs an "
        "R-hat of at most 1.01, at least 400 effective draws, and under 1% of steps divergent.",
        warehouse.table("from fit_diagnostics"),
        {
            "Model": label("model"),
            "Converged": yes_no("converged"),
            "Largest R-hat": number("max_rhat", "{:.3f}".format),
            "Fewest effective draws": number("min_ess"),
            "Divergences": number("divergences"),
            "Iterations": number("iterations"),
        },
        is_open=True,
    )
