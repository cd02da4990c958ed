/** @import { Card, OpenPage, Point, Tone } from "../types.js" */
import { call } from "../api.js";
import { h, paragraphs, segments } from "../dom.js";
import { link } from "../session.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { nothingYet } from "../widgets/empty.js";
import { gradeRounds } from "../widgets/grading.js";
import { miniCards } from "../widgets/mini-cards.js";
import { plotFigure } from "../widgets/plot.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { money, percent, say } from "../words.js";

/**
 * @typedef {object} Mistake
 * @property {number} entry
 * @property {number} decision
 * @property {string} table
 * @property {Card[]} cards
 * @property {Card[]} upcard
 * @property {string} moves
 * @property {string} cost
 *
 * @typedef {object} Review
 * @property {number} rounds
 * @property {{name: string, amount: string, tone: Tone, note: string}[]} parts the result first
 * @property {string[]} accuracy
 * @property {number[]} trend
 * @property {string} plotTitle
 * @property {Point[]} real
 * @property {Point[]} expected
 * @property {Mistake[]} costliest
 * @property {string | null} chartTable
 * @property {string} chartTitle
 * @property {Record<string, {times: number, text: string}>} spots
 */

/** @type {OpenPage} */
export async function open(root, params, left) {
  const scope = { table: params.get("table"), currentGame: params.get("scope") === "game" };
  const heading = await headingWithPicker("review", say("review.title"), params, { orAll: true });
  heading.element.append(
    segments(
      say("review.scope"),
      ["all", "game"].map((which) => [which, say(`review.scope_${which}`)]),
      scope.currentGame ? "game" : "all",
      (which) => {
        location.hash = link("review", { ...Object.fromEntries(params), scope: which });
      },
    ),
  );
  root.append(heading.element);
  await gradeRounds(root, scope, left);
  if (left.aborted) return;
  /** @type {Review} */
  const review = await call("review", scope);
  if (!review.rounds) return root.append(nothingYet(say("review.empty")));
  root.append(parts(review), h("div", "columns", balancePanel(review), accuracyPanel(review)));
  if (review.costliest.length) root.append(costliestPanel(review));
  if (review.chartTable) root.append(await chartPanel(review, review.chartTable));
}

/** @param {Review} review */
function parts(review) {
  const tiles = review.parts.map(({ name, amount, tone, note }) =>
    h("div", "panel", h("dt", {}, name), h("dd", `amount ${tone}`, amount), h("dd", "muted", note)),
  );
  return h("dl", "parts", ...tiles);
}

/** @param {Review} review */
function balancePanel(review) {
  const figure = plotFigure({
    title: review.plotTitle,
    series: [
      { shape: "line", points: review.real, className: "real", name: say("review.real") },
      { shape: "line", points: review.expected, className: "mean", name: say("review.average") },
    ],
    formatY: (cents) => money(cents, true),
    xTitle: say("review.rounds"),
  });
  return h("div", "panel", figure);
}

/** @param {Review} review */
function accuracyPanel({ accuracy, trend }) {
  const title = say("review.trend");
  const points = trend.map((share, index) => /** @type {Point} */ ([index, share]));
  const figure = trend.length
    ? plotFigure({
        title,
        series: [{ shape: "line", points, className: "skill" }],
        formatY: percent,
        xTicks: false,
        xTitle: say("review.time_axis"),
        ceiling: 1,
      })
    : h("div", {}, h("h2", {}, title), h("p", "muted", say("review.no_trend")));
  return h("div", "panel", figure, ...paragraphs(accuracy));
}

/** @param {Review} review */
function costliestPanel({ costliest }) {
  const items = costliest.map(({ entry, decision, table, cards, upcard, moves, cost }) => {
    const again = link("replay", { entry, decision, again: 1 });
    return h(
      "li",
      {},
      h("span", "against", miniCards(cards), say("review.against"), miniCards(upcard)),
      h("a", { href: link("replay", { entry, decision }), title: say("history.replay") }, moves),
      h("span", "muted", table),
      h("b", "bad", cost),
      h("a", { class: "button small", href: again }, say("review.try_again")),
    );
  });
  return h("section", "panel", h("h2", {}, say("review.costliest")), h("ol", "mistakes", ...items));
}

/** @param {Review} review @param {string} table */
async function chartPanel({ spots, chartTitle }, table) {
  const grid = new ChartGrid(await call("chart", { table }));
  const marks = Object.entries(spots).map(([key, { times, text }]) => [
    key,
    { className: "erred", note: text, badge: times > 99 ? "99+" : String(times) },
  ]);
  grid.mark(Object.fromEntries(marks));
  grid.element.classList.add("overlaid");
  const drill = h("a", { class: "button small", href: link("drill", { table }) });
  drill.textContent = say("drill.title");
  return h("section", {}, h("div", "heading", h("h2", {}, chartTitle), drill), grid.element);
}
