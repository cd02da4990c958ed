/** @import { Move, TableState } from "../types.js" */
/** @import { BetListener } from "./bet-box.js" */
import { button, h } from "../dom.js";
import { session } from "../session.js";
import { say } from "../words.js";
import { BetBox } from "./bet-box.js";
import { CompanyControls } from "./company-controls.js";
import { control, MoveButtons, relabel, setLive } from "./controls.js";

/** Every button under the felt. It shows what applies, and passes presses on. */
export class Dock {
  /** On a phone, a table with many buttons keeps the rare ones behind this. */
  #more = button({ class: "more", "aria-label": say("felt.more") }, () => this.#toggleMore(), "⋯");
  #main = h("div", "main-controls");
  #rare = h("div", "rare");

  /** @param {BetListener & {onMove: (move: Move, event?: MouseEvent) => unknown}} listener */
  constructor(listener) {
    const { onMove, onCommand } = listener;
    /** @param {string} name @param {boolean} keyed @param {string} label */
    const command = (name, keyed, label = say(`command.${name}`)) =>
      control(name, label, (event) => onCommand(name, event), keyed);
    this.moves = new MoveButtons(onMove);
    this.bet = new BetBox(listener);
    this.next = command("next", true);
    this.deposit = command("deposit", true, "");
    this.hint = command("hint", true);
    // No keys for these two: a slip of the finger must not end a game.
    this.restart = command("restart", false);
    const quit = command("quit", false);
    this.company = new CompanyControls(onCommand);
    const help = command("help", true);
    this.#main.append(this.moves.element, this.next, this.bet.element);
    this.#rare.append(this.deposit, ...(session.guest ? [help] : [this.restart, help, quit]));
    const rest = h("div", { class: "game-controls", role: "group", "aria-label": say("web.game") });
    rest.append(this.hint, this.#more, this.#rare);
    this.element = h("div", { class: "dock", tabindex: -1 }, this.#main, rest);
    this.#toggleMore(false);
    this.#rare.addEventListener("click", () => this.#toggleMore(false));
    rest.addEventListener("keydown", ({ key }) => key === "Escape" && this.#toggleMore(false));
  }

  /**
   * @param {TableState} state
   * @param {boolean} live false while the cards are still moving
   * @param {boolean} skippable whether other players' cards are among them
   */
  show(state, live, skippable = false) {
    const { company } = state;
    const hadFocus = this.element.contains(document.activeElement);
    const applies = (/** @type {string} */ name) =>
      live && state.commands.some((each) => each === name);
    const betting = Boolean(state.betting) && applies("next");
    const { classList } = this.element;
    if (!live) this.#toggleMore(false);
    this.moves.show(state.moves, live);
    if (company && !this.company.waiting.parentNode) this.#addCompanyControls();
    this.company.show(state, live, skippable);
    const waiting = !this.company.waiting.hidden;
    this.moves.element.hidden = betting || waiting;
    this.bet.element.hidden = !betting;
    this.next.hidden = Boolean(state.betting) || waiting;
    if (!company && classList.contains("in-company")) classList.remove("crowded");
    classList.toggle("in-company", Boolean(company));
    if (company || state.betting || state.moves.length > 2) classList.add("crowded");
    if (state.betting) this.bet.show(state.betting, Boolean(company));
    const toBet = company ? live && Boolean(company.nextBox) : applies("restart");
    classList.toggle("broke", toBet && !applies("next"));
    classList.toggle("game-over", toBet && state.commands.join() === "restart");
    this.deposit.hidden = !state.deposit;
    relabel(this.deposit, state.deposit ?? "");
    setLive(this.next, applies("next"));
    setLive(this.deposit, applies("deposit"));
    setLive(this.restart, applies("restart"));
    const focused = document.activeElement;
    const focusLost = !this.element.contains(focused) || focused?.closest("[hidden]");
    if (hadFocus && focusLost) this.element.focus();
  }

  /** Closes the rare actions on a press anywhere else. @param {EventTarget | null} target */
  pressedAt(target) {
    if (!(target instanceof Element && target.closest(".rare, .more"))) this.#toggleMore(false);
  }

  /** They are not in the page of one who has only ever played alone. */
  #addCompanyControls() {
    const { waiting, sitOut, skip, takeBackEarly, scores } = this.company;
    this.#main.append(waiting);
    this.#rare.prepend(takeBackEarly, scores);
    this.hint.after(sitOut, skip);
  }

  #toggleMore(open = this.#more.ariaExpanded !== "true") {
    this.#more.ariaExpanded = String(open);
  }
}
