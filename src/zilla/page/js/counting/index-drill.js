/** @import { Card, IndexQuestion, Move } from "../types.js" */
/** @import { WhichCount } from "./answers.js" */
import { cardFace } from "../../art/art.js";
import { call, inputRefusal } from "../api.js";
import { fill, h } from "../dom.js";
import { keyFor, listenForKeys } from "../keys.js";
import { control, isRepeat, MoveButtons } from "../table/controls.js";
import { say } from "../words.js";
import { Score } from "./answers.js";
import { workThrough } from "./steps.js";

/** @param {HTMLElement} parent @param {WhichCount} which @param {AbortSignal} left */
export async function indexDrill(parent, which, left) {
  const source = h("p", "muted");
  const felt = h("div", { class: "baize index-hand", "aria-live": "polite" });
  const moves = new MoveButtons((move, event) => isRepeat(event) || answer(move));
  const next = control("next", say("drill.next"), (event) => isRepeat(event) || moveOn());
  const controls = h(
    "div",
    { class: "dock", tabindex: -1 },
    h("div", "main-controls tall", moves.element, next),
  );
  const status = h("p", { role: "status" });
  const score = new Score();
  const heading = h("div", "heading", h("h2", {}, say("count_drill.indices")), source);
  const panel = h("section", "panel", heading, status, score.element);
  /** @type {IndexQuestion | null} while it waits for its answer */
  let open = null;
  let answered = false;

  async function ask() {
    answered = false;
    const step = () => call("count/index", { ...which, answered: score.count });
    try {
      open = (await workThrough(step, panel, left)).question;
    } catch (error) {
      status.textContent = inputRefusal(error).message;
    }
    if (!open) return;
    if (!felt.isConnected) heading.after(felt, controls);
    source.textContent = open.source;
    const count = h("p", "asked", open.atCount);
    fill(felt, hand(say("stat.dealer"), open.upcard), count, hand(say("stat.player"), open.cards));
    fill(status);
    moves.show(open.moves);
    offerNext(false);
  }

  /** @param {Move} move */
  async function answer({ action, live }) {
    if (!open || !live) return;
    const { number, key } = open;
    open = null;
    try {
      score.note(await call("count/index/answer", { ...which, number, key, action }), status);
    } catch (error) {
      status.textContent = inputRefusal(error).message;
    }
    answered = true;
    offerNext(true);
  }

  /** In place of the moves. @param {boolean} offered */
  function offerNext(offered) {
    controls.focus({ preventScroll: true });
    moves.element.hidden = offered;
    next.hidden = !offered;
  }

  function moveOn() {
    if (answered) ask();
    return true;
  }

  listenForKeys(
    (key) => (["Enter", keyFor("next")].includes(key) ? moveOn() : moves.pressKey(key)),
    left,
  );
  parent.append(panel);
  await ask();
}

/** @param {string} whose @param {Card[]} cards */
function hand(whose, cards) {
  const label = `${whose}: ${cards.map((card) => card.name).join(", ")}`;
  const faces = cards.map((card) => cardFace(card.code));
  return h("div", { class: "turned", role: "img", "aria-label": label }, ...faces);
}
