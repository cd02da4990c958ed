/** @import { Count, IndexList, PlanFields } from "../types.js" */
/** @import { Mark } from "../widgets/chart-grid.js" */
import { h, labelled, select } from "../dom.js";
import { dataTable } from "../widgets/data-table.js";
import { say } from "../words.js";

/** What a new plan begins with. @type {Readonly<PlanFields>} */
export const FIRST_PLAN = {
  count: "hi-lo",
  indices: "18",
  ramp: "",
  sitOutBelow: "",
  insureFrom: "",
};
export const EXAMPLE_TAGS = "1 1 1 1 1 0 0 0 -1 -1";

/** How many indices. @param {string[]} choices "0", a number or "all" @returns {[string, string][]} */
export function indexChoices(...choices) {
  /** @type {Record<string, string>} */
  const named = { 0: say("plan.none"), all: say("plan.all") };
  return [...new Set(choices)].map((top) => [top, named[top] ?? say("plan.best", { top })]);
}

/** @param {Count} current @param {(key: string) => unknown} onChange */
export function countChoice(current, onChange) {
  const picker = select(current.choices, current.key);
  picker.addEventListener("change", () => onChange(picker.value));
  return labelled(say("plan.column.count"), picker);
}

/** @param {Count} count */
export function tagTable({ name, tags }) {
  const cards = h("tr", {}, ...tags.map(([card]) => h("th", { scope: "col" }, card)));
  const values = h("tr", {}, ...tags.map(([, tag]) => h("td", {}, tag)));
  return h("table", "tags", h("caption", {}, name), h("thead", {}, cards), h("tbody", {}, values));
}

/** The most valuable first. @param {IndexList} indices */
export function indexTable({ rows }) {
  return dataTable(
    ["hand", "at", "above", "below", "gain"].map((name) => say(`plan.column.${name}`)),
    rows.map(({ hand, at, atOrAbove, below, gain }) => [
      hand,
      at,
      ...[atOrAbove, below].map((move) => say(`move.${move}`)),
      gain,
    ]),
    "index-list",
  );
}

/** For `ChartGrid.mark`. @param {IndexList} indices @returns {Record<string, Mark>} */
export function indexMarks({ cells }) {
  return Object.fromEntries(
    Object.entries(cells).map(([key, mark]) => [key, { className: "indexed", ...mark }]),
  );
}
