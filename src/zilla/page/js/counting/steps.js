import { h } from "../dom.js";
import { say } from "../words.js";

/**
 * Asks until the work is done, with a progress bar if that takes a moment.
 * @template {{progress: number | null}} Answer
 * @param {() => Promise<Answer>} step
 * @param {Element} parent
 * @param {AbortSignal} [left] ends it early, with an answer that is not finished
 */
export async function workThrough(step, parent, left) {
  const bar = h("progress", { value: 0 });
  const element = h("label", "progress late on-screen", say("plan.working"), bar);
  parent.append(element);
  try {
    for (;;) {
      const answer = await step();
      if (answer.progress === null || left?.aborted) return answer;
      bar.value = answer.progress;
    }
  } finally {
    element.remove();
  }
}
