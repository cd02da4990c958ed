/** @import { Count, IndexList } from "../types.js" */
/** @import { Mark } from "../widgets/chart-grid.js" */
import { h, labelled, select } from "../dom.js";
import { say } from "../words.js";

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

/** @param {string[]} titles @param {string[][]} rows the first cell heads its row @param {string} className */
export function plainTable(titles, rows, className) {
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const body = rows.map(([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((text) => h("td", {}, text))),
  );
  return h("table", `plain ${className}`, h("thead", {}, head), h("tbody", {}, ...body));
}

/** The most valuable first. @param {IndexList} indices */
export function indexTable({ rows }) {
  return plainTable(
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
