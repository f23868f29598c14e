// Draws a figure from the JSON inside it.

const IS_SIMULATED = "simulated" in document.body.dataset;
const FONT = { family: "Helvetica, Arial, sans-serif", size: 12, color: "#1c2733" };
const AXIS = {
  automargin: true,
  exponentformat: "B",
  gridcolor: "#e9ecef",
  zeroline: false,
  tickangle: 0,
  ticklabelstandoff: 3,
};
const SIMULATED_MARK = {
  text: "SIMULATED",
  xref: "paper",
  yref: "paper",
  x: 1,
  y: 1,
  xanchor: "right",
  yanchor: "bottom",
  showarrow: false,
  font: { size: 11, color: "#7a3b00", weight: 700 },
};

function readChart(figure) {
  const chart = JSON.parse(figure.querySelector("script").textContent);
  chart.is_asinh &&= !figure.querySelector("[data-linear][aria-pressed=true]");
  if (chart.is_asinh) toAsinh(chart.traces, chart.layout.yaxis);
  return chart;
}

// `above` and `below` leave room for words around the chart.
async function plot(element, chart, width, above = 0, below = 0) {
  const { xaxis, yaxis } = chart.layout;
  const ticksAcross = Math.min(10, Math.floor(width / 75));
  if (xaxis.type === "log") setLogTicks(chart.traces, xaxis, "x", ticksAcross + 2);
  if (yaxis.type === "log") setLogTicks(chart.traces, yaxis, "y", 9);
  for (const axis of [xaxis, yaxis]) Object.assign(axis.title, { standoff: 8, font: { size: 12 } });
  const height = chart.height + above + below;
  const margin = { l: yaxis.title.text ? 56 : 12, r: 18, t: 20 + above, b: 46 + below };
  const layout = {
    ...chart.layout,
    width,
    height,
    margin,
    font: FONT,
    xaxis: { ...AXIS, nticks: ticksAcross, ...xaxis },
    yaxis: { ...AXIS, nticks: 8, ...yaxis },
    annotations: [...(chart.layout.annotations ?? []), ...(IS_SIMULATED ? [SIMULATED_MARK] : [])],
    legend: {
      orientation: "h",
      traceorder: "normal",
      maxheight: 1000,
      x: 0,
      yanchor: "top",
      y: -(xaxis.title.text ? 46 : 34) / (chart.height - 66),
    },
    hovermode: "closest",
    hoverlabel: { bgcolor: "white", bordercolor: "#7b8490", font: FONT, align: "left" },
    // On a touch screen, dragging must scroll the page.
    dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
  };
  await Plotly.newPlot(element, chart.traces, layout, { displayModeBar: false });
  // The chart grows by its legend, which would otherwise squeeze it.
  const legend = element.querySelector(".legend .bg");
  if (legend) {
    const extra = Number(legend.getAttribute("height")) + 6;
    await Plotly.relayout(element, { height: height + extra, "margin.b": margin.b + extra });
  }
}

async function draw(figure) {
  const element = figure.querySelector(".chart");
  const chart = readChart(figure);
  figure.querySelector(".axis-note").textContent = chart.is_asinh ? ASINH_NOTE : "";
  await plot(element, chart, element.clientWidth);
  figure.dataset.drawn = "";
}
