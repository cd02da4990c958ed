/** @import { TableState } from "../types.js" */
/** @import { Felt } from "../table/felt.js" */
import { call } from "../api.js";
import { h } from "../dom.js";
import { restFocus } from "../keys.js";
import { session } from "../session.js";
import { say } from "../words.js";
import { answerForm, Score } from "./answers.js";
import { tray } from "./tray.js";

const score = new Score();
/** The table and round that were last answered. */
let answered = "";

/**
 * Word of a shuffle; and, in practice as in a casino, a tray with a notch for each deck, and now and then the question.
 * To deal on is to skip the question.
 * @param {Felt} felt @param {TableState} state at rest
 */
export function checkCount(felt, { table, revision, frame, practice, company }) {
  felt.element.querySelector(".tray")?.remove();
  if (practice?.shuffle) felt.addMessage(h("p", "shuffle-next", practice.shuffle));
  if (session.settings.count !== "ask" || !practice) return;
  felt.tray.closest(".cloth")?.append(tray(practice));
  const moment = `${table} ${frame.game} ${frame.round}`;
  // Among guests the table moves on while one is still answering.
  if (!practice.asks || company?.hasGuests || answered === moment) return;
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
