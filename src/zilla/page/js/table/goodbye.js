import { call } from "../api.js";
import { h, paragraphs } from "../dom.js";
import { say } from "../words.js";

/** Ends the program, and leaves a page that says how the game stands. @param {string} table */
export async function quit(table) {
  /** @type {{standing: string[], review: string[]}} */
  const { standing, review } = await call("quit", { table });
  const card = h(
    "div",
    "panel",
    document.querySelector(".brand img"), // a new one could no longer be loaded
    h("h1", {}, say("goodbye.title")),
    ...paragraphs(standing),
    ...paragraphs([...review, say("goodbye.ended")], "muted"),
  );
  const page = h("main", { class: "page goodbye", tabindex: -1 }, card);
  document.body.replaceChildren(page);
  page.focus();
}
