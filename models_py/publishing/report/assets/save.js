// Saves charts and tables. A picture carries its title, note and credit, to stand on its own.

const PICTURE_WIDTH = 900;
const LINE_HEIGHT = 1.3; // plotly.js's, as a multiple of the font size

function download(address, element, title, extension) {
  const view = element.closest(".view")?.dataset.name ?? "";
  const parts = [IS_SIMULATED ? "simulated" : "", document.body.dataset.study, title.includes(view) ? "" : view, title];
  const words = parts.join(" ").toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const link = document.createElement("a");
  link.href = address;
  link.download = `${words.join("-").slice(0, 100)}.${extension}`;
  link.click();
}

// Lines that fit the picture, with any markup in them made plain text.
function wrap(text, font) {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${font.weight} ${font.size}px ${FONT.family}`;
  const lines = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && ruler.measureText(longer).width < PICTURE_WIDTH - 50) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"));
}

function caption(paragraphs, font) {
  const lines = paragraphs.flatMap((text) => wrap(text, font));
  const room = Math.ceil(lines.length * font.size * LINE_HEIGHT) + 20;
  const placed = { xref: "paper", yref: "paper", x: 0, xanchor: "left", align: "left", showarrow: false };
  return { room, annotation: { ...placed, text: lines.join("<br>"), font } };
}

async function saveChart(figure, format) {
  const chart = readChart(figure);
  // What the reader has hidden or shown in the legend stays so.
  figure.querySelector(".chart").data?.forEach((trace, i) => (chart.traces[i].visible = trace.visible));
  chart.traces = chart.traces.filter((trace) => trace.visible !== "legendonly");
  const { study, built } = document.body.dataset;
  const title = caption([[chart.title, chart.subject].filter(Boolean).join(": ")], { size: 17, weight: 700 });
  const foot = caption(
    [
      `${chart.context} ${chart.note} ${chart.is_asinh ? ASINH_NOTE : ""}`,
      `${IS_SIMULATED ? "Simulated data: no number here is real. " : ""}Conflict Ledger, study “${study}”, ${built}. ${figure.closest("section").dataset.credit}`,
    ],
    { size: 11, weight: 400, color: "#535e6b" },
  );
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.style.cssText = "position: fixed; top: 0; left: -10000px";
  try {
    await plot(sheet, chart, PICTURE_WIDTH, title.room, foot.room);
    // Annotations are placed from the plotting area, so measure its distance from the edges.
    const [outer, area] = [".main-svg", ".nsewdrag"].map((part) => sheet.querySelector(part).getBoundingClientRect());
    const xshift = outer.left - area.left + 12;
    await Plotly.relayout(sheet, {
      annotations: [
        ...sheet.layout.annotations,
        { ...title.annotation, xshift, y: 1, yanchor: "top", yshift: area.top - outer.top - 10 },
        { ...foot.annotation, xshift, y: 0, yanchor: "bottom", yshift: area.bottom - outer.bottom + 8 },
      ],
    });
    const size = { width: PICTURE_WIDTH, height: sheet.layout.height, scale: format === "png" ? 2 : 1 };
    download(await Plotly.toImage(sheet, { format, ...size }), figure, chart.title, format);
  } finally {
    Plotly.purge(sheet);
    sheet.remove();
  }
}

function saveTable(button) {
  const title = button.closest("details").querySelector("summary").textContent;
  download(`data:text/csv;base64,${button.dataset.csv}`, button, title, "csv");
}
