"use strict";
// Logarithmic and asinh axes, with round ticks that fit.

const ASINH_NOTE = "The vertical axis is compressed (asinh): equal steps are roughly equal ratios.";
const TICK_STEPS = [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

function extent(traces, letter) {
  const values = traces.flatMap((trace) => trace[letter]).filter((value) => value > 0);
  if (!values.length) return [1, 10];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

// Round numbers from a power of ten under `low` to one over `high`, about `most` of them between.
function roundTicks(low, high, most) {
  const decades = Math.log10(high / low);
  const steps = TICK_STEPS.find((option) => option.length * decades <= most) ?? [1];
  const stride = Math.max(1, Math.ceil(decades / most));
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)) - 1; power <= Math.log10(high) + 1; power++) {
    if (power % stride === 0) ticks.push(...steps.map((step) => Number(`${step}e${power}`)));
  }
  return ticks;
}

function setLogTicks(traces, axis, letter, most) {
  const [low, high] = axis.range?.map((power) => 10 ** power) ?? extent(traces, letter);
  const style = { notation: high < 1e4 ? "standard" : "compact", maximumSignificantDigits: 3 };
  axis.tickvals ??= roundTicks(low, high, most);
  axis.ticktext = axis.tickvals.map((tick) => tick.toLocaleString("en", style));
}

// An asinh axis is linear near 0 and logarithmic above, so it can show both 0 and a million.
function toAsinh(traces, axis) {
  const [low, high] = extent(traces.filter((trace) => trace.visible !== "legendonly"), "y");
  for (const trace of traces) trace.y = trace.y.map((value) => (value === null ? null : Math.asinh(value)));
  const smallest = high > 2 ? 1 : high / 4;
  const ticks = [0, ...roundTicks(Math.max(low, smallest), high, 10).filter((tick) => tick >= smallest)];
  axis.tickvals = ticks.map(Math.asinh);
  axis.ticktext = ticks.map((tick) => tick.toLocaleString("en", { maximumSignificantDigits: 3 }));
}
