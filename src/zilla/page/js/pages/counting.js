/** @import { Card, OpenPage, TrayAnswer } from "../types.js" */
import { cardBack, cardFace } from "../../art/art.js";
import { call, inputRefusal } from "../api.js";
import { button, fill, h, labelled, select, sleep } from "../dom.js";
import * as sound from "../sound.js";
import { drillTabs } from "../widgets/drill-tabs.js";
import { number, say } from "../words.js";

const LENGTHS = [10, 20, 52, 104];
const SECONDS = [2, 1.5, 1, 0.7, 0.5, 0.3];

/** @type {OpenPage} */
export async function open(root, _params, left) {
  const tray = trayPanel();
  root.append(
    drillTabs("counting"),
    h("div", "heading", h("h1", {}, say("counting.title"))),
    h("p", "muted", say("counting.intro")),
    h("div", "columns", runPanel(left), tray.element),
  );
  await tray.ask();
}

/** Cards at the chosen pace, and then the question. @param {AbortSignal} left */
function runPanel(left) {
  /** @param {number[]} values @param {number} chosen */
  const choice = (values, chosen) =>
    select(
      values.map((value) => [String(value), number(value)]),
      String(chosen),
    );
  const [length, seconds] = [choice(LENGTHS, 20), choice(SECONDS, 1)];
  const stage = h("div", { class: "baize run", "aria-live": "assertive" }, cardBack());
  const question = h("div");
  const score = { right: 0, count: 0 };
  let runs = 0;
  let running = false;
  /** @param {boolean} now */
  const setRunning = (now) => {
    running = now;
    start.textContent = say(now ? "counting.stop" : "counting.start");
    fill(stage, cardBack());
    fill(question);
    return ++runs;
  };
  const deal = async () => {
    const run = setRunning(true);
    /** @type {{cards: Card[]}} */
    const { cards } = await call("count/run", { length: Number(length.value) });
    for (const [index, card] of cards.entries()) {
      if (run !== runs || left.aborted) return;
      const face = cardFace(card.code);
      // Two equal cards in a row must look like two.
      face.classList.add(index % 2 ? "tilt-left" : "tilt-right");
      fill(stage, face, h("span", "unseen", card.name));
      sound.play("card");
      await sleep(Number(seconds.value) * 1000);
    }
    if (run !== runs) return;
    setRunning(false);
    const shown = { cards: cards.map((card) => card.code).join(" ") };
    fill(question, answerForm(say("counting.ask_running"), "count/run/answer", shown, score));
    question.querySelector("input")?.focus();
  };
  const start = button("primary", () => (running ? setRunning(false) : deal()));
  setRunning(false);
  const options = [
    labelled(say("counting.cards"), length),
    labelled(say("counting.seconds"), seconds),
  ];
  const title = h("h2", {}, say("counting.running"));
  return h("section", "panel", title, stage, h("div", "row bottom", ...options, start), question);
}

function trayPanel() {
  const pile = h("div", "pile");
  const tray = h("div", { class: "tray", role: "img" }, pile);
  const question = h("div");
  const score = { right: 0, count: 0 };
  const ask = async () => {
    const asked = await call("count/tray");
    const { halfDecks, runningCount } = asked;
    tray.ariaLabel = asked.description;
    tray.style.setProperty("--decks", String(asked.decks));
    pile.style.height = `${asked.share * 100}%`;
    fill(
      question,
      answerForm(asked.question, "count/tray/answer", { halfDecks, runningCount }, score),
    );
  };
  const again = async () => {
    await ask();
    question.querySelector("input")?.focus();
  };
  const title = h("h2", {}, say("counting.true"));
  const stage = h("div", "baize run", tray, h("p", {}, say("counting.tray")));
  const next = button("", again, say("counting.again"));
  return { element: h("section", "panel", title, stage, question, next), ask };
}

/** @param {string} question @param {"count/run/answer" | "count/tray/answer"} path @param {{cards: string} | Omit<TrayAnswer, "answer">} asked @param {{right: number, count: number}} score */
function answerForm(question, path, asked, score) {
  const input = h("input", { autocomplete: "off", size: 4 });
  const verdict = h("p", { role: "status" });
  const check = h("button", "primary", say("counting.check"));
  const form = h("form", {}, h("div", "row bottom", labelled(question, input), check), verdict);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (input.readOnly) return; // only the first answer counts
    input.readOnly = true;
    try {
      const { right, line } = await call(path, { ...asked, answer: input.value });
      score.right += Number(right);
      score.count++;
      check.hidden = true;
      verdict.textContent = `${line} ${say("drill.score", score)}`;
      verdict.className = right ? "good" : "bad";
      sound.play(right ? "good" : "bad");
    } catch (error) {
      input.readOnly = false;
      verdict.textContent = inputRefusal(error).message;
      verdict.className = "problem";
    }
  });
  return form;
}
