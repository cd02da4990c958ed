/** @import { Point } from "../types.js" */
/** @import { Series } from "../widgets/plot.js" */
import { h, paragraphs } from "../dom.js";
import { plotFigure } from "../widgets/plot.js";
import { money, percent, say } from "../words.js";

/**
 * @typedef {{value: number}} Estimate
 * @typedef {{percent: number, balances: Estimate[]}} Percentile
 * @typedef {object} Answer
 * @property {string} table
 * @property {string} headline
 * @property {string} verdict
 * @property {[string, string, string][]} figures label, value and standard error
 * @property {string[][]} countTable
 * @property {{true_count: number, frequency: Estimate, edge: Estimate}[]} counts
 * @property {string[]} remarks
 * @property {Record<string, Estimate> | null} shares
 * @property {number[]} checkpoints
 * @property {Percentile[]} percentiles
 */

/** @param {Answer} answer */
export function answerView(answer) {
  const rows = answer.figures.map(([label, value, error]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, value, " ", h("span", "muted", error)),
    ),
  );
  const figures = h("table", "data figures", h("tbody", {}, ...rows));
  const panels = [
    h("div", {}, figures, ...paragraphs(answer.remarks, "muted")),
    answer.percentiles.length > 0 && fanChart(answer),
    ...(answer.counts.length ? byCount(answer) : [answer.shares && outcomes(answer.shares)]),
  ];
  return [
    h("h2", { tabindex: -1 }, answer.headline),
    answer.verdict && h("p", "edge", answer.verdict),
    h("div", "columns", ...panels.map((content) => content && h("div", "panel", content))),
  ];
}

/** @param {Record<string, Estimate>} shares */
function outcomes(shares) {
  const parts = Object.entries(shares).map(([name, { value }]) => {
    const part = h("i", `share-${name}`);
    part.style.flexGrow = String(value);
    return {
      part,
      key: h("span", `key share-${name}`, `${say(`sim.share_${name}`)} ${percent(value)}`),
    };
  });
  const bar = h("div", "shares", ...parts.map(({ part }) => part));
  const legend = h("p", "plot-foot", ...parts.map(({ key }) => key));
  return h("figure", "plot", h("figcaption", {}, say("sim.outcomes")), bar, legend);
}

/** @param {Answer} answer */
function fanChart({ checkpoints, percentiles }) {
  /** @param {Percentile} line @returns {Point[]} */
  const points = (line) => line.balances.map(({ value }, i) => [checkpoints[i] ?? 0, value * 100]);
  /** @type {Series[]} */
  const series = percentiles
    .filter((low) => low.percent <= 50)
    .map((low, index) => {
      const high = percentiles.at(-1 - index) ?? low;
      if (high === low) {
        return { shape: "line", points: points(low), className: "real", name: say("sim.median") };
      }
      const name = say("sim.band", { low: low.percent, high: high.percent });
      const outline = [...points(low), ...points(high).reverse()];
      return { shape: "band", points: outline, className: `spread-${index}`, name };
    });
  const formatY = (/** @type {number} */ cents) => money(cents, true);
  return plotFigure({ title: say("sim.fan"), series, formatY, xTitle: say("review.rounds") });
}

/** @param {Answer} answer */
function byCount({ counts, countTable: [titles = [], ...rows] }) {
  /** @param {string} title @param {"edge" | "frequency"} figure */
  const columns = (title, figure) =>
    plotFigure({
      title,
      series: [
        {
          shape: "columns",
          points: counts.map((row) => [row.true_count, row[figure].value]),
          className: figure,
        },
      ],
      formatY: percent,
      xTitle: say("sim.true_count"),
    });
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const body = rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))));
  return [
    h("div", {}, columns(say("sim.by_count"), "edge"), columns(say("sim.how_often"), "frequency")),
    h("table", "data counts", h("thead", {}, head), h("tbody", {}, ...body)),
  ];
}
