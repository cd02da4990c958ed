/** @import { ChartGrid, Mark } from "../widgets/chart-grid.js" */
import { call } from "../api.js";
import { fill, h, paragraphs, segments } from "../dom.js";
import { link } from "../session.js";
import { fold } from "../widgets/fold.js";
import { say } from "../words.js";
import { countChoice, indexChoices, indexMarks, indexTable } from "./counts.js";
import { workThrough } from "./steps.js";

/**
 * A count's indices on the chart, folded away until they are asked for.
 * @param {ChartGrid} grid
 * @param {string} table
 * @param {Record<string, Mark>} marks those that the chart has anyway
 */
export function chartIndices(grid, table, marks) {
  const options = h("div", "row bottom on-screen");
  const shown = h("div", "chart-indices");
  const element = fold(say("plan.on_chart"), options, shown);
  /** @type {string | null} */
  let count = null;
  let top = "18";
  let asking = new AbortController();

  async function show() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    fill(shown);
    grid.element.classList.remove("with-indices");
    grid.mark(marks);
    if (!element.open) return;
    const answer = await workThrough(() => call("indices", { table, count, top }), shown, signal);
    const { indices } = answer;
    if (signal.aborted || !indices) return;
    if (!options.children.length) {
      const picker = countChoice(answer.count, (key) => {
        count = key;
        show();
      });
      const howMany = segments(
        say("plan.indices"),
        indexChoices("10", "18", "all"),
        top,
        (value) => {
          top = value;
          show();
        },
      );
      const toPlan = h("a", { class: "button", href: link("plan", { table }) }, say("plan.title"));
      fill(options, picker, howMany, toPlan);
    }
    const all = indexMarks(indices);
    for (const [key, mark] of Object.entries(marks)) {
      const both = `${mark.className} ${all[key]?.className ?? ""}`;
      all[key] = { ...mark, ...all[key], className: both };
    }
    grid.mark(all);
    grid.element.classList.add("with-indices");
    fill(
      shown,
      h("p", {}, `${answer.count.name} (${answer.count.goesBy}). ${say("plan.badges")}`),
      indices.insurance && h("p", "insures", indices.insurance),
      h("section", "on-screen", indexTable(indices), ...paragraphs(indices.notes, "muted")),
    );
  }

  element.addEventListener("toggle", show);
  return element;
}
