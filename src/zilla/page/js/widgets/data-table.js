import { h } from "../dom.js";

/**
 * Rows of text. The first cell of each is its heading, and a standard error is set apart.
 * @param {string[]} titles none for a table without a head
 * @param {string[][]} rows
 * @param {string} className
 */
export function dataTable(titles, rows, className) {
  const head = titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td")));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map(cell)),
  );
  const thead = titles.length > 0 && h("thead", {}, h("tr", {}, ...head));
  return h("table", `data ${className}`, thead, h("tbody", {}, ...body));
}

/** @param {string} text */
function cell(text) {
  const [value, error] = text.split(" ± ");
  return h("td", {}, value, error && " ", error && h("span", "muted", `± ${error}`));
}
