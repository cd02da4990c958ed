/** @import { SimulationAnswer } from "../types.js" */
import { h, paragraphs } from "../dom.js";
import { dataTable } from "../widgets/data-table.js";
import { fold } from "../widgets/fold.js";
import { say } from "../words.js";
import { byCount, fanChart, outcomes } from "./plots.js";

/**
 * The leading figures and a sentence, with a picture or the ramp beside them. The rest is folded.
 * @param {SimulationAnswer} answer
 * @param {{lead: HTMLElement | null, ramp: HTMLElement[], answer: HTMLElement[]}} actions for each
 */
export function answerView(answer, actions) {
  const tiles = answer.figures
    .slice(0, answer.leading)
    .map(([label, value, error]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, value), h("span", "muted", error))),
    );
  const lead = panel(
    h("dl", "lead-figures", ...tiles),
    h("p", "edge", answer.verdict),
    ...paragraphs(answer.warnings),
    actions.lead,
  );
  return [
    h("h2", { tabindex: -1 }, answer.headline),
    answer.outdated && h("p", "warning", say("sim.outdated")),
    h("div", "columns", lead, besideLead(answer, actions.ramp)),
    h("div", "row", ...actions.answer),
    fold(say("sim.details"), details(answer)),
  ];
}

/** @param {SimulationAnswer[]} answers @param {string[][]} rows a label, and a cell for each */
export function comparisonView(answers, rows) {
  const titles = answers.map(({ title }) => title);
  const ramps = answers
    .filter(({ rampTable }) => rampTable.length)
    .map(({ title, rampTable }) => h("div", {}, h("h3", {}, title), headed(rampTable, "ramp")));
  return h(
    "section",
    "panel comparison",
    h("h2", { tabindex: -1 }, say("sim.side_by_side")),
    dataTable(["", ...titles], rows, "versus"),
    ramps.length > 1 && h("div", "ramps", ...ramps),
  );
}

/** @param {SimulationAnswer} answer @param {HTMLElement[]} rampActions */
function besideLead(answer, rampActions) {
  const { rampTitle, rampTable, percentiles, plan, shares } = answer;
  if (rampTable.length) {
    const buttons = h("div", "row", ...rampActions);
    return panel(h("h3", {}, rampTitle), headed(rampTable, "ramp"), buttons);
  }
  if (percentiles.length) return panel(fanChart(answer));
  return !plan && shares && panel(outcomes(shares));
}

/** @param {SimulationAnswer} answer */
function details(answer) {
  const rest = answer.figures
    .slice(answer.leading)
    .map(([label, value, error]) => [label, `${value} ${error}`]);
  const figures = panel(dataTable([], rest, "figures"), ...paragraphs(answer.remarks, "muted"));
  if (!answer.counts.length) return figures;
  const counts = panel(headed(answer.countTable, "counts"));
  return h("div", "columns", figures, counts, ...byCount(answer).map((plot) => panel(plot)));
}

/** @param {(Node | null)[]} content */
function panel(...content) {
  return h("div", "panel", ...content);
}

/** @param {string[][]} table its titles, and then the rows @param {string} className */
function headed([titles = [], ...rows], className) {
  return dataTable(titles, rows, className);
}
