/** @import { ListedTable, OpenPage } from "../types.js" */
import { call } from "../api.js";
import { chartIndices } from "../counting/chart-indices.js";
import { button, h } from "../dom.js";
import { link, session } from "../session.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { say } from "../words.js";
import { OwnChart } from "./own-chart.js";

/** @type {OpenPage} */
export async function open(root, params) {
  const name = params.get("table") ?? session.table;
  const { tables } = await call("tables");
  const printing = button("small", () => print(), say("chart.print"));
  const waiting = h("p", "muted late", say("coach.thinking"));
  const own = params.has("own");
  const href = link("chart", { table: name, ...(!own && { own: 1 }) });
  const fold = h(
    "a",
    { class: "button small", href },
    say(own ? "own_chart.close" : "own_chart.open"),
  );
  const pageTitle = h("h1", {}, say(own ? "own_chart.title" : "chart.title"));
  root.append(h("div", "heading", pageTitle, fold, printing), ruleSets(tables, name, own), waiting);
  const [chart, current] = await Promise.all([
    call("chart", { table: name }),
    call("chart/current", { table: name }),
  ]);
  const title = tables.find((table) => table.name === name)?.title ?? name;
  waiting.before(h("p", "on-paper", `${title}: ${chart.rules.join(". ")}.`));
  if (own) {
    const editor = await call("own-chart", { table: name });
    return waiting.replaceWith(...new OwnChart(name, chart, editor).elements);
  }
  const grid = new ChartGrid(chart);
  const yourHand = { className: "current", note: say("chart.your_hand") };
  const marks = current.key ? { [current.key]: yourHand } : {};
  waiting.replaceWith(
    h("p", "edge", chart.edge),
    h("p", "muted on-screen", say("chart.pick")),
    grid.element,
    h("p", "muted", ...chart.notes.map(note)),
    chartIndices(grid, name, marks),
  );
  if (current.key) {
    grid.mark(marks);
    grid.element.before(h("p", "on-screen", current.name));
  }
}

/** An index for insurance takes the place of the note against it. @param {string} text */
function note(text) {
  return h("span", text === say("chart.no_insurance") ? "never-insure" : "", `${text} `);
}

/** @param {ListedTable[]} tables @param {string} chosen @param {boolean} own */
function ruleSets(tables, chosen, own) {
  const links = tables.map(({ name, title }) => {
    const href = link("chart", { table: name, ...(own && { own: 1 }) });
    return h(
      "a",
      { class: "button small", href, "aria-current": name === chosen && "true" },
      title,
    );
  });
  const other = h("a", { href: link("editor", { table: chosen }) }, say("chart.own_rules"));
  const attributes = { class: "row rule-sets on-screen", "aria-label": say("chart.rules") };
  return h("nav", attributes, ...links, other);
}
