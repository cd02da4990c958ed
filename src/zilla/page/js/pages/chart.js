/** @import { Chart, OpenPage } from "../types.js" */
import { call } from "../api.js";
import { button, h, paragraphs } from "../dom.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";

/** @type {OpenPage} */
export async function open(root, params) {
  const { element, name, table } = await headingWithPicker("chart", say("chart.title"), params);
  const waiting = h("p", "muted late", say("coach.thinking"));
  element.append(button("small", () => print(), say("chart.print")));
  root.append(element, waiting);
  /** @type {[Chart, {key: string | null, name: string}]} */
  const [chart, current] = await Promise.all([
    call("chart", { table: name }),
    call("chart/current", { table: name }),
  ]);
  const grid = new ChartGrid(chart);
  waiting.replaceWith(
    h("p", "on-paper", `${table?.title ?? name}: ${chart.rules.join(". ")}.`),
    h("p", "edge", chart.edge),
    h("p", "muted on-screen", say("chart.pick")),
    grid.element,
    ...paragraphs([chart.notes.join(" ")], "muted"),
  );
  if (current.key) {
    grid.mark({ [current.key]: { className: "current", note: say("chart.your_hand") } });
    grid.element.before(h("p", "on-screen", current.name));
  }
}
