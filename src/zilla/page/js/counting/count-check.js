/** @import { TableState } from "../types.js" */
/** @import { Felt } from "../table/felt.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { restFocus } from "../keys.js";
import { session } from "../session.js";
import { say } from "../words.js";
import { answerForm, Score } from "./answers.js";

const score = new Score();
/** The table and revision that were last answered. */
let answered = "";

/**
 * Practice as in a casino: now and then asks for the count.
 * To deal on is to skip the question.
 * @param {Felt} felt @param {TableState} state at rest
 */
export function checkCount(felt, { table, revision, asksCount }) {
  const practising = session.settings.count === "ask";
  const moment = `${table} ${revision}`;
  if (!practising || !asksCount || answered === moment) return;
  /** @param {string} answer */
  const judge = (answer) => call("count/check", { table, revision, answer });
  const form = answerForm(say("counting.ask_running"), judge, score, () => {
    answered = moment;
    form.querySelector(".row")?.remove();
    form.append(score.element);
    restFocus();
  });
  form.addEventListener("keydown", ({ key }) => key === "Escape" && restFocus());
  felt.addMessage(h("div", "count-check", form));
  // On a phone, the keyboard would cover the cards that she is still counting.
  if (matchMedia("(pointer: fine)").matches) form.querySelector("input")?.focus();
}
