/** @import { LessonStage, OpenPage } from "../types.js" */
import { call } from "../api.js";
import { fill, h } from "../dom.js";
import { keyFor, listenForKeys, restFocus } from "../keys.js";
import { link, rewriteAddress } from "../session.js";
import { control, isRepeat, MoveButtons } from "../table/controls.js";
import { playSteps } from "../table/dealing.js";
import { Felt } from "../table/felt.js";
import { glide } from "../table/motion.js";
import { Pacer } from "../table/pacer.js";
import { say } from "../words.js";

/** @type {OpenPage} */
export async function open(root, params, left) {
  const hand = params.get("hand") ?? "";
  await new Lesson(root, left).goTo(/^[1-9]$/.test(hand) ? Number(hand) : 1, 0);
}

/** Stacked hands, one move at a time. Only the move that is being taught can be made. */
class Lesson {
  #felt = new Felt();
  #pacer = new Pacer();
  #title = h("h1");
  #position = h("p", "muted");
  #log = h("div", { class: "unseen", role: "log", "aria-label": say("web.log") });
  #moves = new MoveButtons((move, event) => move.live && this.#proceed(event));
  #next = control("next", say("lesson.next"), (event) => this.#proceed(event));
  #onward = h(
    "div",
    { class: "moves", hidden: true },
    h(
      "a",
      { class: "button primary", href: link("table", { name: "zilla" }) },
      say("lesson.zilla"),
    ),
    h("a", { class: "button", href: link("table", { name: "vegas" }) }, say("welcome.casino")),
  );
  /** @type {LessonStage | null} null while the cards move */
  #stage = null;
  #pressOnlySkips = false;
  #left;

  /** @param {HTMLElement} root @param {AbortSignal} left */
  constructor(root, left) {
    this.#left = left;
    this.#next.hidden = this.#felt.corner.hidden = true;
    const main = h("div", "main-controls tall", this.#moves.element, this.#next, this.#onward);
    const leave = h("a", { href: link("table") }, say("lesson.leave"));
    root.append(
      h("div", "strip", this.#title, this.#position, h("p", {}, leave)),
      this.#felt.element,
      h("div", { class: "dock", tabindex: -1 }, main),
      this.#log,
    );
    root.addEventListener("pointerdown", () => {
      this.#pressOnlySkips = !this.#stage;
      this.#pacer.finish();
    });
    left.addEventListener("abort", () => this.#pacer.finish());
    listenForKeys((key) => this.#key(key), left);
  }

  /** @param {number} hand from 1 @param {number} moves how many of them have been made */
  async goTo(hand, moves) {
    this.#stage = null;
    /** @type {LessonStage} */
    const stage = await call("lesson", { hand, moves });
    if (this.#left.aborted) return;
    rewriteAddress(link("lesson", { hand }));
    this.#title.textContent = stage.title;
    this.#position.textContent = say("lesson.position", { hand, hands: stage.hands });
    this.#felt.showPrint(stage.print);
    fill(this.#felt.aside);
    fill(this.#log);
    this.#offer(stage, false);
    await playSteps(this.#felt, this.#pacer, stage.steps, ({ say }) => {
      if (say) this.#log.append(h("p", {}, say));
    });
    glide(this.#felt, this.#pacer, () => {
      fill(this.#felt.aside, h("p", "hint teaching", stage.text));
      this.#felt.show(stage.frame);
    });
    this.#offer(stage, true);
    this.#stage = stage;
  }

  /** @param {LessonStage} stage @param {boolean} live */
  #offer(stage, live) {
    const over = live && !stage.taught;
    const last = stage.hand === stage.hands;
    if (document.activeElement?.closest(".dock")) restFocus();
    this.#moves.show(stage.moves, live);
    this.#moves.recommend(live ? stage.taught : null);
    this.#moves.element.hidden = over;
    this.#next.hidden = !over || last;
    this.#onward.hidden = !over || !last;
  }

  /** @param {string} key */
  #key(key) {
    if (!this.#stage) this.#pacer.finish();
    else if (key !== "Enter" && key !== keyFor("next")) return this.#moves.pressKey(key);
    else if (!this.#next.hidden) this.#proceed();
    return true;
  }

  /** @param {MouseEvent} [event] */
  async #proceed(event) {
    const stage = this.#stage;
    if (!stage || isRepeat(event) || (event?.detail && this.#pressOnlySkips)) return;
    await (stage.taught ? this.goTo(stage.hand, stage.made + 1) : this.goTo(stage.hand + 1, 0));
  }
}
