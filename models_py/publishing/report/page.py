"""Puts the sections, their styles and the charting library into one file that works offline."""

import base64
import hashlib
import json
from importlib.resources import files
from pathlib import Path

from duckdb import DuckDBPyConnection
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from models_py.publishing.report.parts import wording
from models_py.publishing.report.parts.blocks import Figure
from models_py.publishing.report.parts.tables import ROWS_SHOWN
from models_py.publishing.report.parts.warehouse import Warehouse
from models_py.publishing.report.sections import sections

ASSETS = Path(__file__).with_name("assets")
SCRIPTS = ("axes.js", "draw.js", "save.js", "controls.js")


def render_report(connection: DuckDBPyConnection) -> bytes:
    warehouse = Warehouse(connection)
    templates = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"base64": _base64, "chart": _chart, "day": wording.day}
    templates.globals |= {"run": warehouse.run, "rows_shown": ROWS_SHOWN}
    scripts = [
        (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8"),
        "\n".join((ASSETS / name).read_text("utf-8") for name in SCRIPTS),
    ]
    page = templates.get_template("page.html").render(
        sections=[section for section in sections(warehouse) if any(section.blocks)],
        scripts=scripts,
        script_hashes=[_base64(hashlib.sha256(script.encode()).digest()) for script in scripts],
    )
    return page.encode()


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _chart(figure: Figure) -> Markup:
    """JSON that no label can break out of, since its script element ends only at a `<`."""
    text = json.dumps(vars(figure), separators=(",", ":"), ensure_ascii=False, default=str)
    return Markup(text.replace("<", "\\u003c"))
