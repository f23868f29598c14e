"""Traces and axes for plotly.js. It reads markup in text, so every label passes `plain`."""

import html
import math
from collections.abc import Iterable, Sequence
from typing import Any

from models_py.publishing.report.parts.blocks import Figure, Spec

INK, GREY, BAND = "#1c2733", "#7b8490", "rgba(60, 84, 110, 0.18)"
# Colours that colour-blind readers can tell apart, most of them Okabe and Ito's. Shapes differ too.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#882255")
SHAPES = ("circle", "square", "diamond", "triangle-up", "triangle-down", "star")
DASHES = ("solid", "dash", "dot", "dashdot")
Numbers = Sequence[Any]


def plain(text: str, longest: int = 90) -> str:
    if len(text) > longest:
        text = f"{text[: longest * 2 // 3]}…{text[-(longest // 3) :]}"
    return html.escape(text, quote=False)


def tooltip(*lines: str | None) -> str:
    return "<br>".join(plain(line, 60) for line in lines if line)


def short(values: Iterable[float | None]) -> list[float | None]:
    """Five figures are more than a chart can show, and keep the page small."""
    return [None if v is None or not math.isfinite(v) else float(f"{v:.5g}") for v in values]


def line(x: Numbers, y: Numbers, name: str = "", **style: Any) -> Spec:
    return _trace(x, y, name) | {"mode": "lines", "line": {"color": INK, "width": 2} | style}


def guide(x: Numbers, y: Numbers, name: str = "") -> Spec:
    """What the data would follow if a hypothesis were true."""
    return line(x, y, name, color=GREY, width=1.5, dash="dash") | {"hoverinfo": "skip"}


def points(
    x: Numbers, y: Numbers, tooltips: Sequence[str] = (), name: str = "", **style: Any
) -> Spec:
    marker = {"color": COLOURS[0], "size": 6, "opacity": 0.75} | style
    hover = {"hovertext": tooltips, "hoverinfo": "text"} if tooltips else {}
    return _trace(x, y, name) | {"mode": "markers", "marker": marker} | hover


def bars(x: Numbers, y: Numbers, **more: Any) -> Spec:
    return _trace(x, y, "") | {"type": "bar", "marker": {"color": COLOURS[0]}} | more


def band(x: Numbers, lower: Numbers, upper: Numbers, name: str = "95% interval") -> list[Spec]:
    edge = {"hoverinfo": "skip", "legendgroup": name}
    filled = {"fill": "tonexty", "fillcolor": BAND}
    return [line(x, lower, width=0) | edge, line(x, upper, name, width=0) | edge | filled]


def axes(x_title: str, y_title: str, log: str = "", **more: Any) -> Spec:
    """`log` names the logarithmic axes: "x", "y" or "xy"."""
    layout: Spec = {}
    for name, title in (("x", x_title), ("y", y_title)):
        scale = {"type": "log"} if name in log else {}
        layout[f"{name}axis"] = {"title": {"text": plain(title)}} | scale | more.pop(name, {})
    return layout | more


def rule(axis: str, value: float) -> Spec:
    """A dotted line across the whole chart."""
    other = "y" if axis == "x" else "x"
    across = {f"{other}ref": "paper", f"{other}0": 0, f"{other}1": 1}
    style = {"type": "line", "line": {"color": INK, "width": 1, "dash": "dot"}}
    return style | across | {f"{axis}0": value, f"{axis}1": value}


def intervals(
    title: str,
    note: str,
    axis: str,
    rows: Sequence[tuple[str, str, float, float | None, float | None]],
    *,
    reference: float | None = None,
    subject: str = "",
) -> Figure:
    """Rows of label, estimate in words, estimate, lower and upper, on a logarithmic axis.

    Each label sits above its line, where a phone has room for it.
    """
    drawn = [v for row in rows for v in row[2:] if v and math.isfinite(v)]
    drawn += [reference] if reference else []
    left, right = min(drawn, default=1) / 1.25, max(drawn, default=1) * 1.25
    # An interval with no end, or one that reaches 0, runs off the chart.
    ends = [
        None if low is None or high is None else (max(low, left / 2), min(high, right * 2))
        for *_, low, high in rows
    ]
    x = [value for pair in ends for value in (*(pair or (None, None)), None)]
    y = [value for place in range(len(rows)) for value in (place, place, None)]
    tooltips = [tooltip(*row[:2]) for row in rows]
    traces = [
        line(x, y, color=COLOURS[0], width=2.5) | {"hoverinfo": "skip"},
        points([row[2] for row in rows], range(len(rows)), tooltips, color=INK, size=8, opacity=1),
    ]
    placed = {"xref": "paper", "x": 0, "xanchor": "left", "yanchor": "bottom", "yshift": 4}
    style = {"showarrow": False, "borderpad": 1}
    stripe = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "layer": "below"}
    stripe |= {"fillcolor": "#f3f5f7", "line": {"width": 0}}
    stripes = [stripe | {"y0": i - 0.72, "y1": i + 0.28} for i in range(0, len(rows), 2)]
    layout = axes(
        axis,
        "",
        "x",
        x={"range": [math.log10(left), math.log10(right)]},
        y={"range": [len(rows) - 0.72, -0.72], "showticklabels": False, "showgrid": False},
        annotations=[
            placed | style | {"y": i, "text": plain(r[0], 54)} for i, r in enumerate(rows)
        ],
        shapes=stripes + ([rule("x", reference)] if reference else []),
    )
    return Figure(title, note, traces, layout, 66 + 38 * len(rows), subject=subject)


def _trace(x: Numbers, y: Numbers, name: str) -> Spec:
    numeric = any(isinstance(value, float) for value in x[:2])
    return {
        "x": short(x) if numeric else list(x),
        "y": short(y),
        "name": plain(name, 40),
        "showlegend": bool(name),
        "hoverinfo": "x+y",
    }
