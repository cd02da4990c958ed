import { h } from "../dom.js";
import { say } from "../words.js";

/** In lines: enough for a whole round at a full table. */
const LENGTH = 100;

/** What a screen reader hears of the table. */
export class Log {
  element = h("div", { class: "unseen", role: "log", "aria-label": say("web.log") });

  clear() {
    this.element.replaceChildren();
  }

  /** @param {(string | undefined)[]} lines */
  add(...lines) {
    for (const line of lines) if (line) this.element.append(h("p", {}, line));
    while (this.element.childElementCount > LENGTH) this.element.firstChild?.remove();
  }
}
