/** @import { ListedTable } from "../types.js" */
import { call } from "../api.js";
import { h, labelled, select } from "../dom.js";
import { link, session } from "../session.js";
import { say } from "../words.js";

/**
 * A page's heading, with the choice of table. Choosing opens the page anew for that table.
 * @param {string} page
 * @param {string} title
 * @param {URLSearchParams} params
 * @param {{orAll?: boolean}} options with `orAll`, no table in the address means all of them
 */
export async function headingWithPicker(page, title, params, { orAll = false } = {}) {
  /** @type {{tables: ListedTable[]}} */
  const { tables } = await call("tables");
  const name = params.get("table") ?? (orAll ? "" : session.table);
  /** @type {[string, string][]} */
  const choices = tables.map((table) => [table.name, table.title]);
  if (orAll) choices.unshift(["", say("web.all_tables")]);
  const picker = select(choices, name);
  picker.id = "table-picker";
  picker.addEventListener("change", () => {
    const others = [...params].filter(([key]) => key !== "table");
    if (picker.value) others.push(["table", picker.value]);
    location.hash = link(page, Object.fromEntries(others));
  });
  const element = h("div", "heading", h("h1", {}, title), labelled(say("web.table"), picker));
  return { element, name, table: tables.find((table) => table.name === name) };
}
