/** @import { Point } from "../types.js" */
import { fill, h, svg } from "../dom.js";
import { number } from "../words.js";

/**
 * @typedef {object} Series
 * @property {"line" | "band" | "columns"} shape
 * @property {Point[]} points for a band, its outline
 * @property {string} className
 * @property {string} [name] for the legend
 *
 * @typedef {object} Plot
 * @property {string} title
 * @property {Series[]} series
 * @property {(value: number) => string} formatY
 * @property {{at: number[], name: string}} [marks] upright lines
 * @property {string} [xTitle]
 * @property {boolean} [xTicks]
 * @property {number} [ceiling] that the axis must not go above
 */

const HEIGHT = 220;
const MARGIN = { top: 10, right: 16, bottom: 24 };
const DIGIT_WIDTH = 7;

/** Drawn in real pixels, anew for each width, so that its text is never scaled. @param {Plot} plot */
export function plotFigure(plot) {
  const canvas = h("div", { class: "canvas", role: "img", "aria-label": description(plot) });
  new ResizeObserver(() => {
    if (canvas.clientWidth) fill(canvas, drawing(plot, canvas.clientWidth));
  }).observe(canvas);
  const named = plot.series.filter((series) => series.name);
  const legend = named.map(({ name, className }) => h("span", `key ${className}`, name));
  if (plot.marks?.at.length) legend.push(h("span", "key mark", plot.marks.name));
  const foot = h("p", "plot-foot", ...legend, plot.xTitle && h("span", "x-title", plot.xTitle));
  return h("figure", "plot", h("figcaption", {}, plot.title), canvas, foot);
}

/** @param {number[]} values @returns {Point[]} */
export function numbered(values) {
  return values.map((value, index) => [index, value]);
}

/** @param {Plot} plot */
function description({ title, series, formatY }) {
  const lines = series.filter(({ shape }) => shape === "line");
  const ends = lines.map(({ name = "", points }) =>
    `${name} ${formatY(points[0]?.[1] ?? 0)} → ${formatY(points.at(-1)?.[1] ?? 0)}`.trim(),
  );
  return [title, ...ends].join(". ");
}

/** @param {Plot} plot @param {number} width */
function drawing({ series, marks, formatY, xTicks = true, ceiling = Infinity }, width) {
  const points = series.flatMap((each) => each.points);
  const columns = series.some(({ shape }) => shape === "columns");
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  if (columns) ys.push(0);
  const yTicks = ticks(Math.min(...ys), Math.max(...ys), 4).filter((tick) => tick <= ceiling);
  const pad = columns ? 0.6 : 0;
  const [first, last] = [Math.min(...xs) - pad, Math.max(...xs) + pad];
  const left = DIGIT_WIDTH * Math.max(...yTicks.map((tick) => formatY(tick).length)) + 10;
  const x = scale(first, last, left, width - MARGIN.right);
  const y = scale(yTicks[0] ?? 0, yTicks.at(-1) ?? 1, HEIGHT - MARGIN.bottom, MARGIN.top);

  const picture = svg("svg", { width, height: HEIGHT, "aria-hidden": "true" });
  for (const tick of yTicks) {
    const rule = { x1: left, x2: width - MARGIN.right, y1: y(tick), y2: y(tick) };
    picture.append(svg("line", { ...rule, class: tick ? "grid" : "grid zero" }));
    picture.append(svg("text", { x: left - 6, y: y(tick) + 4, class: "y" }, formatY(tick)));
  }
  for (const tick of xTicks ? ticks(first, last, Math.max(4, width / 100)) : []) {
    if (tick < first || tick > last || !Number.isInteger(tick)) continue;
    picture.append(svg("text", { x: x(tick), y: HEIGHT - 6, class: "x" }, number(tick)));
  }
  for (const at of marks?.at ?? []) {
    const upright = { x1: x(at), x2: x(at), y1: MARGIN.top, y2: HEIGHT - MARGIN.bottom };
    picture.append(svg("line", { ...upright, class: "mark" }));
  }
  picture.append(...series.flatMap((each) => shapes(each, x, y)));
  return picture;
}

/**
 * @param {Series} series
 * @param {(value: number) => number} x
 * @param {(value: number) => number} y
 * @returns {SVGElement[]}
 */
function shapes({ shape, points, className }, x, y) {
  if (shape === "columns") {
    const width = (x(1) - x(0)) * 0.75;
    return points.map(([at, value]) => {
      const box = { x: x(at) - width / 2, y: y(Math.max(value, 0)), width };
      const kind = `${className} ${value < 0 ? "loss" : "gain"}`;
      return svg("rect", { ...box, height: Math.abs(y(value) - y(0)), rx: 2, class: kind });
    });
  }
  const outline = points.map(([at, value]) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`);
  const tag = shape === "band" ? "polygon" : "polyline";
  return [svg(tag, { points: outline.join(" "), class: className })];
}

/** @param {number} low @param {number} high @param {number} from @param {number} to */
function scale(low, high, from, to) {
  return (/** @type {number} */ value) => from + ((value - low) / (high - low || 1)) * (to - from);
}

/** Round values that span the range. @param {number} low @param {number} high @param {number} about how many */
function ticks(low, high, about) {
  const rough = (high - low || Math.abs(high) || 1) / about;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const flat = low === high ? 1 : 0;
  const [first, last] = [Math.floor(low / step) - flat, Math.ceil(high / step) + flat];
  const steps = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return steps.map((value) => Number(value.toPrecision(12)));
}
