/** @import { CountDrill } from "./answers.js" */
import { call } from "../api.js";
import { button, fill, h } from "../dom.js";
import { say } from "../words.js";
import { Score } from "./answers.js";

/** The ramp's bet for a count. @type {CountDrill} */
export async function betDrill(panel, { which, setup }) {
  if (!setup.hasBets) return panel.append(h("p", {}, say("count_drill.needs_ramp")));
  const question = h("p", { class: "baize asked", "aria-live": "polite" });
  const choices = h("div", "choices");
  const status = h("p", { role: "status" });
  const score = new Score();
  const next = button("primary", () => ask(true), say("counting.again"));

  /** @param {boolean} focus */
  async function ask(focus) {
    const { at, ...asked } = await call("count/bet", which);
    let open = true;
    /** @param {number} cents */
    const answer = async (cents) => {
      if (!open) return;
      open = false;
      score.note(await call("count/bet/answer", { ...which, at, cents }), status);
      fill(choices, next);
      next.focus();
    };
    question.textContent = asked.question;
    fill(status);
    fill(choices, ...asked.choices.map(([cents, label]) => button("", () => answer(cents), label)));
    if (focus) choices.querySelector("button")?.focus();
  }

  panel.append(question, h("div", "beside", choices, status, score.element));
  await ask(false);
}
