/** @import { Card } from "../types.js" */
/** @import { CountDrill } from "./answers.js" */
import { cardBack } from "../../art/art.js";
import { call } from "../api.js";
import { button, fill, h, labelled } from "../dom.js";
import { number, say } from "../words.js";
import { answerForm, codes, Score, turned } from "./answers.js";
import { atOnceChoice } from "./run-drill.js";

const TICK_MS = 100;

/**
 * A deck at the player's own pace, against the clock. The whole felt is the button.
 * @type {CountDrill}
 */
export function countdown(panel, { which, setup, left }) {
  const atOnce = atOnceChoice();
  const felt = button("baize deck", turn);
  const clock = h("p", { class: "clock", role: "timer" });
  const question = h("div");
  const score = new Score();
  const reset = button("", ready, say("count_drill.anew"));
  /** @type {{cards: Card[], shown: number, turns: number, started: number} | null} */
  let run = null;
  let ticking = 0;
  left.addEventListener("abort", () => clearInterval(ticking));
  score.element.textContent = setup.bestTime;

  /** @param {number} milliseconds */
  function showTime(milliseconds) {
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    clock.textContent = say("count_drill.seconds", {
      seconds: number(milliseconds / 1000, digits),
    });
  }

  async function ready() {
    clearInterval(ticking);
    run = null;
    fill(question);
    showTime(0);
    const { cards } = await call("count/deck", which);
    run = { cards, shown: 0, turns: 0, started: 0 };
    fill(felt, h("span", "turned", cardBack()), h("span", {}, say("count_drill.tap")));
    felt.focus({ preventScroll: true });
  }

  function turn() {
    if (!run) return;
    const { cards, shown } = run;
    if (!shown) {
      const started = performance.now();
      run.started = started;
      ticking = setInterval(() => showTime(performance.now() - started), TICK_MS);
    }
    if (shown >= cards.length) return finish(cards, Math.ceil(performance.now() - run.started));
    run.shown += Number(atOnce.value);
    fill(felt, turned(cards.slice(shown, run.shown), run.turns++));
  }

  /** @param {Card[]} cards @param {number} milliseconds */
  function finish(cards, milliseconds) {
    clearInterval(ticking);
    run = null;
    showTime(milliseconds);
    fill(felt, h("span", "turned", cardBack(), cardBack()), say("count_drill.held_back"));
    /** @param {string} answer */
    const judge = (answer) =>
      call("count/deck/answer", { ...which, cards: codes(cards), milliseconds, answer });
    fill(
      question,
      answerForm(say("counting.ask_running"), judge, score, () => reset.focus()),
    );
    question.querySelector("input")?.focus();
  }

  felt.ariaLive = "assertive";
  const options = h("div", "row bottom", labelled(say("count_drill.at_once"), atOnce), reset);
  const intro = h("p", "muted", setup.countdownIntro);
  panel.append(felt, h("div", "beside", clock, question, options, score.element, intro));
  return ready();
}
