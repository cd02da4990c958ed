import { h, paragraphs } from "../dom.js";
import { percent, say } from "../words.js";
import { numbered, plotFigure } from "./plot.js";

/** @param {{accuracy: string[], trend: number[]}} figures */
export function accuracyPanel({ accuracy, trend }) {
  const title = say("review.trend");
  if (!trend.length) {
    const noTrend = h("p", "muted", say("review.no_trend"));
    return h("section", "panel", h("h2", {}, title), ...paragraphs(accuracy), noTrend);
  }
  const figure = plotFigure({
    title,
    series: [{ shape: "line", points: numbered(trend), className: "skill" }],
    formatY: percent,
    xTicks: false,
    xTitle: say("review.time_axis"),
    ceiling: 1,
  });
  return h("div", "panel", figure, ...paragraphs(accuracy));
}
