// Joins the page's menus and buttons to their actions, and draws each chart as it comes near.

const figures = [...document.querySelectorAll("figure")];
const drawnWidths = new Map();

function drawIfStale(figure) {
  const width = figure.clientWidth;
  if (!width || drawnWidths.get(figure) === width) return;
  drawnWidths.set(figure, width);
  draw(figure);
}

const nearby = new Set();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) nearby[isIntersecting ? "add" : "delete"](target);
    nearby.forEach(drawIfStale);
  },
  { rootMargin: "600px" },
);
figures.forEach((figure) => watcher.observe(figure));
addEventListener("resize", () => nearby.forEach(drawIfStale));
addEventListener("beforeprint", () => figures.forEach(drawIfStale));

document.addEventListener("change", ({ target: menu }) => {
  const views = menu.closest(".picker").querySelectorAll(":scope > .view");
  views.forEach((view, i) => (view.hidden = i !== menu.selectedIndex));
});

document.addEventListener("click", ({ target: button }) => {
  if (!button.matches("button")) return;
  const figure = button.closest("figure");
  if ("save" in button.dataset) saveChart(figure, button.dataset.save);
  if ("csv" in button.dataset) saveTable(button);
  if ("linear" in button.dataset) {
    button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
    draw(figure);
  }
});
