/** @import { Card, IndexQuestion } from "../types.js" */
/** @import { CountDrill } from "./answers.js" */
import { cardFace } from "../../art/art.js";
import { call, inputRefusal } from "../api.js";
import { fill, h } from "../dom.js";
import { DrillDock } from "../widgets/drill-dock.js";
import { say } from "../words.js";
import { Score } from "./answers.js";
import { workThrough } from "./steps.js";

/** The move for a hand, an upcard and a count. @type {CountDrill} */
export async function indexDrill(panel, { which, left }) {
  const felt = h("div", { class: "baize index-hand", "aria-live": "polite", hidden: true });
  const dock = new DrillDock(ask, left);
  const status = h("p", { role: "status" });
  const score = new Score();
  /** @param {unknown} error */
  const showRefusal = (error) => {
    status.className = "problem";
    status.textContent = inputRefusal(error).message;
  };

  async function ask() {
    const step = () => call("count/index", { ...which, answered: score.count });
    const answer = await workThrough(step, panel, left).catch(showRefusal);
    if (answer?.question) show(answer.question);
  }

  /** @param {IndexQuestion} question */
  function show({ number, key, source, atCount, cards, upcard, moves }) {
    const count = h("p", "asked", atCount);
    fill(felt, hand(say("stat.dealer"), upcard), count, hand(say("stat.player"), cards));
    felt.hidden = false;
    status.className = "muted";
    status.textContent = source;
    dock.ask(moves, (action) =>
      call("count/index/answer", { ...which, number, key, action }).then(
        (verdict) => score.note(verdict, status),
        showRefusal,
      ),
    );
  }

  panel.append(felt, h("div", "beside", dock.element, status, score.element));
  await ask();
}

/** @param {string} whose @param {Card[]} cards */
function hand(whose, cards) {
  const label = `${whose}: ${cards.map((card) => card.name).join(", ")}`;
  const faces = cards.map((card) => cardFace(card.code));
  return h("div", { class: "turned", role: "img", "aria-label": label }, ...faces);
}
