import { h } from "../dom.js";
import { link } from "../session.js";
import { say } from "../words.js";

/** @param {"drill" | "counting"} current */
export function drillTabs(current) {
  const tabs = ["drill", "counting"].map((page) =>
    h("a", { href: link(page), "aria-current": page === current && "page" }, say(`${page}.title`)),
  );
  return h("nav", { class: "tabs", "aria-label": say("nav.drill") }, ...tabs);
}
