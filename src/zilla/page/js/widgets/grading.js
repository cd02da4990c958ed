import { call } from "../api.js";
import { h } from "../dom.js";
import { say } from "../words.js";

/**
 * Has the rounds graded that are not yet, with a progress bar if that takes a moment.
 * @param {HTMLElement} parent
 * @param {{table: string | null, currentGame?: boolean}} scope
 * @param {AbortSignal} left
 */
export async function gradeRounds(parent, scope, left) {
  const bar = h("progress");
  const element = h("label", "progress late", say("review.grading"), bar);
  parent.append(element);
  let total = 0;
  while (!left.aborted) {
    const rounds = await call("grade", scope);
    if (!rounds.left) break;
    total = Math.max(total, rounds.left);
    bar.value = 1 - rounds.left / total;
  }
  element.remove();
}
