/** @import { Review } from "../types.js" */
import { h } from "../dom.js";
import { replayLink } from "../widgets/replay-link.js";
import { say } from "../words.js";

/** The review's costliest bets off the ramp. @param {Review} review @param {URLSearchParams} params */
export function betMistakesPanel({ betMistakes }, params) {
  const items = betMistakes.map(({ entry, line }, place) => {
    const row = { page: "review", params, row: `bet-${place}` };
    return h("li", {}, `${line} `, replayLink(row, { entry }, {}, say("history.replay")));
  });
  const title = h("h2", {}, say("by_plan.costliest_bets"));
  return h("section", "panel", title, h("ol", "lines", ...items));
}
