// The start of a game: the balance is seen before the first bet leaves it, and a line says what to do.

/** @import { Step, TableState } from "../types.js" */
import { h } from "../dom.js";
import { link } from "../session.js";
import { say } from "../words.js";

/** The state's steps, after one that shows the untouched balance. @param {TableState} state @returns {Step[]} */
export function stepsWithOpening({ opening, steps }) {
  return opening ? [opening, ...steps] : steps;
}

/** @param {TableState} state */
export function welcome({ welcome, newcomer }) {
  if (!welcome) return [];
  const offers = h(
    "p",
    "offers",
    h("a", { class: "button", href: link("lesson") }, say("welcome.lesson")),
    h("a", { class: "button", href: link("table", { name: "vegas" }) }, say("welcome.casino")),
  );
  return [h("p", "welcome", welcome), newcomer && offers];
}
