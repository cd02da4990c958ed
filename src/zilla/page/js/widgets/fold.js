/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";

/** What is not needed on first sight. @param {string} title @param {Child[]} content */
export function fold(title, ...content) {
  return h("details", "fold", h("summary", "on-screen", title), ...content);
}
