/** @import { Frame } from "../types.js" */
import { h } from "../dom.js";
import { session } from "../session.js";
import { say } from "../words.js";

const NAMES = /** @type {const} */ (["balance", "bet", "profit", "game", "round", "count"]);

/** The figures that are always on show. */
export class Stats {
  #figures = NAMES.map((name) => ({ name, value: h("dd", { "data-stat": name }) }));
  element = h(
    "dl",
    "stats",
    ...this.#figures.map(({ name, value }) =>
      h("div", {}, h("dt", {}, say(`stat.${name}`)), value),
    ),
  );

  balance = this.#figures[0]?.value ?? null;

  /** @param {Frame} frame */
  show(frame) {
    const counting = session.settings.count === "on";
    this.element.classList.toggle("asks-count", session.settings.count === "ask");
    for (const { name, value } of this.#figures) {
      value.textContent = frame[name];
      if (name === "count") value.parentElement?.toggleAttribute("hidden", !counting);
      if (name === "profit") value.className = frame.profitTone;
    }
  }
}
