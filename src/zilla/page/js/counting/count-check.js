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
/**
 * The table is drawn anew whenever a guest bets, and the question must outlast that.
 * @type {{moment: string, element: HTMLElement} | null}
 */
let question = null;

/**
 * Word of a shuffle, and practice as in a casino: a tray with a notch for each deck, and now and
 * then the question for the count. To deal on is to skip it.
 * @param {Felt} felt @param {TableState} state at rest
 */
export function checkCount(felt, { tableId: table, practice }) {
  felt.element.querySelector(".tray")?.remove();
  if (practice?.shuffle) felt.addMessage(h("p", "shuffle-next", practice.shuffle));
  if (session.settings.count !== "ask" || !practice) return;
  felt.tray.closest(".cloth")?.append(tray(practice));
  if (!practice.asks) return;
  const [game, round] = practice.asks;
  const moment = `${table} ${game} ${round}`;
  const isNew = question?.moment !== moment;
  if (!question || isNew) question = { moment, element: ask(table, game, round) };
  felt.addMessage(question.element);
  // On a phone, the keyboard would cover the cards that she is still counting.
  const wantsCursor = isNew && matchMedia("(pointer: fine)").matches;
  const lostCursor = !isNew && document.activeElement === document.body;
  if (wantsCursor || lostCursor) question.element.querySelector("input")?.focus();
}

/** @param {number} table @param {number} game @param {number} round */
function ask(table, game, round) {
  /** @param {string} answer */
  const judge = (answer) => call("count/check", { table, game, round, answer });
  const form = answerForm(say("counting.ask_running"), judge, score, () => {
    form.querySelector(".row")?.remove();
    form.append(score.element);
    restFocus();
  });
  form.addEventListener("keydown", ({ key }) => key === "Escape" && restFocus());
  return h("div", "count-check", form);
}
