import { h } from "../dom.js";
import { link } from "../session.js";
import { say } from "../words.js";

/** For a page that has nothing to show until some rounds are played. @param {string} message */
export function nothingYet(message) {
  const way = h("a", { class: "button", href: link("table") }, say("web.to_table"));
  return h("div", "empty", h("p", {}, message), way);
}
