/** @import { Move, TableState } from "../types.js" */
import { h } from "../dom.js";
import { say } from "../words.js";
import { BetBox } from "./bet-box.js";
import { control, MoveButtons, relabel, setLive } from "./controls.js";

/** Every button under the felt. It shows what applies, and passes presses on. */
export class Dock {
  /**
   * @param {(move: Move, event?: MouseEvent) => unknown} onMove
   * @param {(command: string, event?: MouseEvent) => unknown} onCommand
   * @param {(message: string) => unknown} onBetProblem
   */
  constructor(onMove, onCommand, onBetProblem) {
    /** @param {string} name @param {boolean} keyed */
    const command = (name, keyed) =>
      control(name, say(`command.${name}`), (event) => onCommand(name, event), keyed);
    this.moves = new MoveButtons(onMove);
    this.bet = new BetBox(onCommand, onBetProblem);
    this.next = command("next", true);
    this.deposit = control("deposit", "", (event) => onCommand("deposit", event));
    this.hint = command("hint", true);
    // No keys for these two: a slip of the finger must not end a game.
    this.restart = command("restart", false);
    const quit = command("quit", false);
    this.main = h("div", "main-controls", this.moves.element, this.next, this.bet.element);
    const rest = h("div", { class: "game-controls", role: "group", "aria-label": say("web.game") });
    rest.append(this.deposit, this.restart, this.hint, command("help", true), quit);
    this.element = h("div", { class: "dock", tabindex: -1 }, this.main, rest);
  }

  /** @param {TableState} state @param {boolean} live false while the cards are still moving */
  show(state, live) {
    const hadFocus = this.element.contains(document.activeElement);
    const applies = (/** @type {string} */ name) => live && state.commands.includes(name);
    const betting = Boolean(state.betting) && applies("next");
    this.moves.show(state.moves, live);
    this.moves.element.hidden = betting;
    this.bet.element.hidden = !betting;
    this.next.hidden = Boolean(state.betting);
    if (state.betting || state.moves.length > 2) this.main.classList.add("tall");
    if (state.betting) this.bet.show(state.betting);
    this.element.classList.toggle("game-over", state.commands.join() === "restart");
    this.deposit.hidden = !state.deposit;
    relabel(this.deposit, state.deposit ?? "");
    setLive(this.next, applies("next"));
    setLive(this.deposit, applies("deposit"));
    setLive(this.restart, applies("restart"));
    const focused = document.activeElement;
    const focusLost = !this.element.contains(focused) || focused?.closest("[hidden]");
    if (hadFocus && focusLost) this.element.focus();
  }
}
