/** @import { OpenPage } from "../types.js" */
import { Refusal } from "../api.js";
import { h } from "../dom.js";
import { link } from "../session.js";
import { open as openTable } from "../table/table-page.js";
import { say } from "../words.js";
import { clearBanner } from "./banner.js";
import { markPage } from "./header.js";

/** @type {Record<string, string>} for each page, the entry of the menu that it belongs to */
const SECTIONS = {
  table: "table",
  tables: "tables",
  editor: "tables",
  history: "history",
  replay: "history",
  chart: "chart",
  review: "review",
  drill: "drill",
  counting: "drill",
  simulate: "simulate",
};

let visit = new AbortController();

/** Opens the page that the address names, in a new element: a late answer draws into the old. */
export async function openPage() {
  const [path = "", query] = location.hash.replace(/^#\/?/, "").split("?");
  const name = Object.hasOwn(SECTIONS, path) ? path : "table";
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const root = h("main", { class: `page ${name}-page`, tabindex: -1 });
  document.querySelector("main")?.remove();
  document.body.append(root);
  markPage(SECTIONS[name] ?? name);
  clearBanner();
  root.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const open = name === "table" ? openTable : (await otherPages())[name];
    await open?.(root, new URLSearchParams(query), signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal) || error.storage) throw error;
    const way = h("a", { class: "button", href: link("tables") }, say("lobby.title"));
    root.className = "page";
    root.replaceChildren(h("div", "empty", h("h1", {}, error.message), way));
  }
}

/** @returns {Promise<Record<string, OpenPage>>} */
export function otherPages() {
  return import("../pages/index.js");
}
