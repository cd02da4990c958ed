/** @import { CountDrill } from "./answers.js" */
import { call } from "../api.js";
import { button, fill, h } from "../dom.js";
import { say } from "../words.js";
import { answerForm, Score } from "./answers.js";
import { tray } from "./tray.js";

/** The true count, for a running count and a discard tray. @type {CountDrill} */
export async function trayDrill(panel, { which }) {
  const stage = h("div", "baize");
  const question = h("div");
  const score = new Score();
  const next = button({ class: "primary", hidden: true }, askAgain, say("counting.again"));

  async function ask() {
    const asked = await call("count/tray", which);
    const { halfDecks, runningCount } = asked;
    /** @param {string} answer */
    const judge = (answer) =>
      call("count/tray/answer", { ...which, halfDecks, runningCount, answer });
    fill(stage, tray(asked), h("p", {}, say("counting.tray")));
    fill(question, answerForm(asked.question, judge, score, offerNext));
    next.hidden = true;
  }

  async function askAgain() {
    await ask();
    question.querySelector("input")?.focus();
  }

  function offerNext() {
    next.hidden = false;
    next.focus();
  }

  panel.append(stage, h("div", "beside", question, next, score.element));
  await ask();
}
