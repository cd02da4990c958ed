/** @import { SimulationAnswer } from "../types.js" */
import { h, paragraphs } from "../dom.js";
import { say } from "../words.js";
import { byCount, fanChart, outcomes } from "./simulation-plots.js";

/**
 * @param {SimulationAnswer} answer
 * @param {{lead: HTMLElement | null, ramp: HTMLElement[], answer: HTMLElement[]}} actions for each
 */
export function answerView(answer, actions) {
  const heading = h("h2", { tabindex: -1 }, answer.headline);
  const buttons = h("div", "row", ...actions.answer);
  const rest = answer.figures.slice(answer.leading);
  const figures = panel(figureTable(rest), ...paragraphs(answer.remarks, "muted"));
  if (!answer.leading) {
    const fan = answer.percentiles.length > 0 && fanChart(answer);
    const picture = fan || (answer.shares && outcomes(answer.shares));
    return [heading, h("div", "columns", figures, picture && panel(picture)), buttons];
  }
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
  const ramp =
    answer.rampTable.length > 0 &&
    panel(
      h("h3", {}, answer.rampTitle),
      dataTable(answer.rampTable, "ramp"),
      h("div", "row", ...actions.ramp),
    );
  const counted = answer.counts.length > 0;
  const left = h("section", {}, figures, counted && panel(...byCount(answer)));
  const right = counted && panel(dataTable(answer.countTable, "counts"));
  const summary = h("summary", {}, say("sim.details"));
  const folded = h("details", "fold", summary, h("div", "columns", left, right));
  return [heading, h("div", "columns", lead, ramp), buttons, folded];
}

/** @param {SimulationAnswer[]} answers @param {string[][]} rows a label, and a cell for each */
export function comparisonView(answers, rows) {
  const titles = answers.map(({ title }) => title);
  const ramps = answers
    .filter(({ rampTable }) => rampTable.length)
    .map(({ title, rampTable }) => h("div", {}, h("h3", {}, title), dataTable(rampTable, "ramp")));
  return h(
    "section",
    "panel comparison",
    h("h2", { tabindex: -1 }, say("sim.side_by_side")),
    dataTable([["", ...titles], ...rows], "versus"),
    ramps.length > 1 && h("div", "ramps", ...ramps),
  );
}

/** @param {(Node | null)[]} content */
function panel(...content) {
  return h("div", "panel", ...content);
}

/** @param {string[][]} figures label, value and standard error */
function figureTable(figures) {
  const rows = figures.map(([label, value, error]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, value, " ", h("span", "muted", error)),
    ),
  );
  return h("table", "data figures", h("tbody", {}, ...rows));
}

/** @param {string[][]} table a heading, and then the rows @param {string} className */
function dataTable([titles = [], ...rows], className) {
  const head = titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td")));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map(cell)),
  );
  const parts = [h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...body)];
  return h("table", `data ${className}`, ...parts);
}

/** A standard error is set apart from its figure. @param {string} text */
function cell(text) {
  const [value, error] = text.split(" ± ");
  return h("td", {}, value, error && " ", error && h("span", "muted", `± ${error}`));
}
