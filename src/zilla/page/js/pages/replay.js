/** @import { Feedback, Move, OpenPage, Replay as Round } from "../types.js" */
import { call } from "../api.js";
import { button, fill, h } from "../dom.js";
import { listenForKeys } from "../keys.js";
import { MoveButtons, setLive } from "../table/controls.js";
import { isOthers, playSteps } from "../table/dealing.js";
import { Felt } from "../table/felt.js";
import { Pacer } from "../table/pacer.js";
import { feedbackPanel } from "../widgets/hint.js";
import { linkBack } from "../widgets/replay-link.js";
import { say } from "../words.js";

/**
 * @typedef {object} Source
 * @property {Round} round
 * @property {(decision: number, action?: Move["action"]) => Promise<Feedback>} judge
 * @property {HTMLElement} back a link to where the player came from
 */

/** @type {OpenPage} */
export async function open(root, params, left) {
  const entry = wholeNumber(params.get("entry"));
  await showReplay(root, params, left, {
    round: await call("replay", { entry }),
    judge: (decision, action) => call("replay/decision", { entry, decision, action }),
    back: linkBack(),
  });
}

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} left @param {Source} source */
export async function showReplay(root, params, left, source) {
  const replay = new Replay(root, source, left);
  const wanted = params.has("decision") ? wholeNumber(params.get("decision")) : -1;
  await replay.goTo(source.round.stages.findIndex((stage) => stage.decision === wanted));
  if (params.has("again")) replay.tryAgain();
  else if (params.has("decision")) await replay.showWorth();
}

/** A round, one stage at a time: the deal, then each move. */
class Replay {
  #felt = new Felt();
  #pacer = new Pacer();
  #moves = new MoveButtons((move) => this.#trying && move.live && this.showWorth(move.action));
  #position = h("p", { class: "muted", "aria-live": "polite" });
  #back = button("", () => this.goTo(this.#stage - 1), say("replay.previous"));
  #forward = button("primary", () => this.goTo(this.#stage + 1), say("replay.next"));
  #worth = button("", () => this.showWorth(), say("replay.worth"));
  #again = button("", () => this.tryAgain(), say("review.try_again"));
  #steering = h("div", "moves", this.#back, this.#forward);
  #stage = -1;
  #trying = false;
  #asked = 0;
  #judge;
  #round;

  /** @param {HTMLElement} root @param {Source} source @param {AbortSignal} left */
  constructor(root, { round, judge, back }, left) {
    this.#judge = judge;
    this.#round = round;
    this.#felt.showPrint(round.print);
    const main = h("div", "main-controls", this.#steering, this.#moves.element);
    const dock = h("div", "dock", main, h("div", "game-controls", this.#worth, this.#again));
    const heading = h("div", "strip", back, h("h1", {}, round.title), this.#position);
    root.append(heading, this.#felt.element, dock);
    listenForKeys((key) => this.#trying && this.#moves.pressKey(key), left);
    /** @param {KeyboardEvent} event */
    const arrows = ({ key }) => {
      if (key === "ArrowLeft") this.goTo(this.#stage - 1);
      if (key === "ArrowRight") this.goTo(this.#stage + 1);
    };
    root.addEventListener("keydown", arrows);
  }

  /** @param {number} index */
  async goTo(index) {
    if (this.#pacer.running) return this.#pacer.finish();
    const stage = this.#round.stages[index] ?? (this.#stage < 0 && this.#round.stages[0]);
    const last = stage ? stage.steps.at(-1) : undefined;
    if (!stage || !last) return;
    const forward = this.#stage >= 0 && index === this.#stage + 1;
    this.#stage = this.#round.stages.indexOf(stage);
    this.#setTrying(false);
    const own = stage.steps.filter((step) => step.kind === "MoveMade" && !isOthers(step));
    const said = own.map((step) => step.say);
    const announced = forward ? await playSteps(this.#felt, this.#pacer, stage.steps) : [];
    this.#felt.show(last.frame, [...said, ...announced]);
    if (!this.#stage) this.#felt.remark.textContent = this.#round.remark;
  }

  /** Asks the decision again, with the answer hidden. */
  tryAgain() {
    if (!this.#deciding) return;
    this.#setTrying(true);
    // Without the line on the move before, which could be taken for the answer.
    const frame = this.#round.stages[this.#stage]?.steps.at(-1)?.frame;
    if (frame) this.#felt.show(frame);
    this.#felt.remark.textContent = say("review.what_now");
  }

  /** @param {Move["action"]} [action] a move to try; without it, the one that was made */
  async showWorth(action) {
    const decision = this.#round.stages[this.#stage]?.decision ?? null;
    if (decision === null) return;
    this.#setTrying(false);
    const asked = this.#asked;
    const feedback = await this.#judge(decision, action);
    if (asked === this.#asked) fill(this.#felt.aside, feedbackPanel(feedback));
  }

  get #deciding() {
    return this.#stage < this.#round.stages.length - 1;
  }

  /** @param {boolean} trying */
  #setTrying(trying) {
    const { stages } = this.#round;
    this.#asked++;
    this.#trying = trying;
    fill(this.#felt.aside);
    this.#felt.remark.textContent = "";
    if (this.#moves.element.contains(document.activeElement)) this.#again.focus();
    this.#moves.show(stages[this.#stage]?.moves ?? []);
    this.#moves.element.hidden = !trying;
    this.#steering.hidden = trying;
    const place = { step: this.#stage + 1, steps: stages.length };
    this.#position.textContent = say("replay.position", place);
    setLive(this.#back, this.#stage > 0);
    for (const each of [this.#forward, this.#worth, this.#again]) setLive(each, this.#deciding);
  }
}

/** @param {string | null} text */
function wholeNumber(text) {
  return /^\d{1,15}$/.test(text ?? "") ? Number(text) : 0;
}
