// The pictures of a simulation's answer.

/** @import { Point, SimulationAnswer } from "../types.js" */
/** @import { Series } from "../widgets/plot.js" */
import { h } from "../dom.js";
import { plotFigure } from "../widgets/plot.js";
import { money, percent, say } from "../words.js";

/** @param {NonNullable<SimulationAnswer["shares"]>} shares */
export function outcomes(shares) {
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

/** @param {SimulationAnswer} answer */
export function fanChart({ checkpoints, percentiles }) {
  /** @param {(typeof percentiles)[number]} line @returns {Point[]} */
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

/** @param {SimulationAnswer} answer */
export function byCount({ counts, countTable }) {
  /** @param {string} title @param {"edge" | "frequency"} figure */
  const columns = (title, figure) =>
    plotFigure({
      title,
      series: [
        {
          shape: "columns",
          points: counts.map((row) => [row.true_count, row[figure].value]),
          className: figure === "edge" ? "advantage" : figure,
        },
      ],
      formatY: percent,
      xTitle: countTable[0]?.[0],
    });
  return [columns(say("sim.by_count"), "edge"), columns(say("sim.how_often"), "frequency")];
}
