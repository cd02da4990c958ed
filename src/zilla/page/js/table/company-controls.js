/** @import { TableState } from "../types.js" */
import { h } from "../dom.js";
import { say } from "../words.js";
import { control, relabel, setLive } from "./controls.js";

/** The buttons that only a table with company has. The dock gives each its place. */
export class CompanyControls {
  #countdown = 0;

  /** @param {(command: string, event?: MouseEvent) => unknown} onCommand */
  constructor(onCommand) {
    /** @param {string} name */
    const command = (name, keyed = true) =>
      control(name, say(`command.${name}`), (event) => onCommand(name, event), keyed);
    this.sitOut = command("sit_out");
    this.skip = command("skip", false);
    this.scores = command("scores");
    /** While a further box still waits for its bet. */
    this.takeBackEarly = command("take_back");
    this.takeBack = command("take_back");
    this.goOn = command("go_on");
    this.join = command("join", false);
    this.join.classList.add("primary");
    /** In place of the moves, while there is nothing to play. */
    this.waiting = h("div", "waiting", this.join, this.takeBack, this.goOn);
  }

  /** @param {TableState} state @param {boolean} live @param {boolean} skippable */
  show({ company, commands }, live, skippable) {
    const applies = (/** @type {string} */ name) => live && commands.some((each) => each === name);
    this.sitOut.hidden = !applies("sit_out");
    this.skip.hidden = !skippable;
    this.scores.hidden = !company?.hasScores;
    this.takeBackEarly.hidden = !applies("take_back") || !company?.nextBox;
    this.takeBack.hidden = !applies("take_back") || Boolean(company?.nextBox);
    this.goOn.hidden = !applies("go_on");
    this.join.hidden = company?.seated ?? true;
    this.waiting.hidden = [this.join, this.takeBack, this.goOn].every((each) => each.hidden);
  }

  /** Shows the wait before the host may go on. @param {number} seconds */
  countDown(seconds) {
    clearTimeout(this.#countdown);
    const end = performance.now() + seconds * 1000;
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      const wait = { seconds: Math.ceil(left / 1000) };
      relabel(this.goOn, left ? say("company.go_on_in", wait) : say("command.go_on"));
      setLive(this.goOn, !left);
      if (left) this.#countdown = setTimeout(tick, left % 1000 || 1000);
    };
    tick();
  }
}
