import { call } from "../api.js";
import { h, labelled, select } from "../dom.js";
import { link, session } from "../session.js";
import { say } from "../words.js";

/**
 * A page's heading, with the choice of table. Choosing opens the page anew for that table.
 * @param {string} page
 * @param {string} title
 * @param {URLSearchParams} params
 * @param {{orAll?: boolean}} options `orAll` is for pages that look back: no table in the address
 *   means all of them, and removed tables can be picked too
 */
export async function headingWithPicker(page, title, params, { orAll = false } = {}) {
  const { tables, removed } = await call("tables");
  const name = params.get("table") ?? (orAll ? "" : session.table);
  /** @type {[string, string][]} */
  const choices = tables.map((table) => [table.name, table.title]);
  if (orAll) choices.unshift(["", say("web.all_tables")]);
  // By its id, since a newer table may have its name.
  for (const { id, title } of orAll ? removed : []) choices.push([`#${id}`, title]);
  const picker = select(choices, name);
  picker.id = "table-picker";
  picker.addEventListener("change", () => {
    const others = [...params].filter(([key]) => key !== "table" && key !== "at");
    if (picker.value) others.push(["table", picker.value]);
    location.hash = link(page, Object.fromEntries(others));
  });
  const element = h("div", "heading", h("h1", {}, title), labelled(say("web.table"), picker));
  const chosen = choices.find(([value]) => value === name)?.[1] ?? name;
  return { element, name, chosen };
}
