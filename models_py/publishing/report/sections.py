"""The report's contents, in order. A section with nothing to show is left out."""

from models_py.publishing.report.losses.comparisons import comparisons
from models_py.publishing.report.losses.findings import loss_findings
from models_py.publishing.report.losses.series import series_picker
from models_py.publishing.report.losses.trust import loss_checks
from models_py.publishing.report.parts.blocks import Section
from models_py.publishing.report.parts.warehouse import Warehouse
from models_py.publishing.report.provenance import credit_line, provenance
from models_py.publishing.report.quality import quality
from models_py.publishing.report.tail.evidence import evidence_picker
from models_py.publishing.report.tail.findings import tail_findings
from models_py.publishing.report.tail.risks import risk_picker


def sections(warehouse: Warehouse) -> list[Section]:
    claims, wars = (credit_line(warehouse, table) for table in ("claims", "wars"))
    return [
        Section("findings", "Findings", [loss_findings(warehouse), tail_findings(warehouse)]),
        Section("series", "Losses over time", [series_picker(warehouse)], claims),
        Section("totals", "Totals and sources", comparisons(warehouse), claims),
        Section("checks", "Checks of the loss model", loss_checks(warehouse), claims),
        Section("risks", "Risk of large wars", [risk_picker(warehouse)], wars),
        Section("tail", "Evidence on the tail", [evidence_picker(warehouse)], wars),
        Section("quality", "Data quality", quality(warehouse)),
        Section("credits", "Credits", provenance(warehouse)),
    ]
