/** @import { TableState } from "../types.js" */
import { Countdown } from "../company/countdown.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { control, setLive } from "./controls.js";

/** The buttons that only a table with company has. The dock gives each its place. */
export class CompanyControls {
  countdown = new Countdown((over) => setLive(this.goOn, over));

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
    this.goOn.firstElementChild?.append(this.countdown.element);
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
}
