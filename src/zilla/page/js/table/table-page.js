/** @import { Move, OpenPage, TableState } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { checkCount } from "../counting/count-check.js";
import { fill, h, paragraphs } from "../dom.js";
import { keyFor, listenForKeys } from "../keys.js";
import { link, rewriteAddress, session } from "../session.js";
import { clearBanner, showBanner } from "../shell/banner.js";
import { confirmed } from "../shell/dialog.js";
import { say } from "../words.js";
import { Coach } from "./coach.js";
import { isRepeat } from "./controls.js";
import { playSteps } from "./dealing.js";
import { Dock } from "./dock.js";
import { Felt } from "./felt.js";
import { quit } from "./goodbye.js";
import { openHelp } from "./help.js";
import { glide } from "./motion.js";
import { Pacer } from "./pacer.js";
import { Stats } from "./stats.js";
import { stepsWithOpening, welcome } from "./welcome.js";

const LOG_LENGTH = 40;
/** What an amount may begin with, rightly or not: a dropped sign would change the bet. */
const AMOUNT_KEY = /^[\d.,€$£-]$/;

/** @type {OpenPage} */
export async function open(root, params, left) {
  /** @type {TableState} */
  const state = await call("sit", { table: params.get("name") ?? session.table });
  if (left.aborted) return;
  session.table = state.table;
  rewriteAddress(link("table", { name: state.table }));
  await new TablePage(root, state, left).present(state);
}

class TablePage {
  #felt = new Felt();
  #pacer = new Pacer();
  #stats = new Stats();
  #dock = new Dock({
    onMove: (move, event) => this.#move(move, event),
    onCommand: (command, event) => this.#command(command, event),
    onBet: (cents) => this.#busy || this.#felt.box.showBet(cents),
    onBetProblem: (message) => this.#showBetProblem(message),
  });
  #coach = new Coach(this.#felt, this.#dock, () => this.#catchUp());
  #notices = h("div", "notices");
  #log = h("div", { class: "unseen", role: "log", "aria-label": say("web.log") });
  #ended = new AbortController();
  /** From a press until its cards lie still. */
  #busy = false;
  #pressBeganBusy = false;
  /** The start of a bet that was typed while the cards were still moving. */
  #typedAhead = "";
  #betProblem = "";
  /** @type {string[]} */
  #announcements = [];
  #root;
  #state;

  /** @param {HTMLElement} root @param {TableState} state @param {AbortSignal} left */
  constructor(root, state, left) {
    this.#root = root;
    this.#state = state;
    const name = h("a", { href: link("tables"), title: say("web.change_table") }, state.title);
    this.#felt.corner.prepend(h("h1", {}, name));
    root.append(this.#stats.element, this.#notices, this.#felt.element, this.#dock.element);
    root.append(this.#log);
    const { frame } = stepsWithOpening(state)[0] ?? state;
    this.#felt.purse = this.#stats.balance;
    this.#felt.show(frame);
    this.#stats.show(frame);

    left.addEventListener("abort", () => this.#ended.abort());
    const { signal } = this.#ended;
    listenForKeys((key) => this.#key(key), signal);
    root.addEventListener("pointerdown", ({ target }) => {
      this.#dock.pressedAt(target);
      this.#pressBeganBusy = this.#busy;
      this.#pacer.finish();
    });
    signal.addEventListener("abort", () => this.#pacer.finish());
    addEventListener("focus", () => this.#catchUp(), { signal });
    const redraw = (/** @type {Event} */ event) => {
      // The hint unfolds its figures itself, and must stay.
      if (!this.#busy && /** @type {CustomEvent} */ (event).detail !== "figures") this.#rest(false);
    };
    session.events.addEventListener("settings", redraw, { signal });
  }

  /** Plays what led to this state, and only then lets the player act on it. @param {TableState} state */
  async present(state) {
    this.#busy = true;
    this.#coach.lookAway();
    this.#dock.show(this.#state, false);
    this.#felt.showPrint(state.print);
    fill(this.#notices, ...paragraphs(state.notices));
    const steps = stepsWithOpening(state);
    this.#announcements = await playSteps(this.#felt, this.#pacer, steps, (step) => {
      this.#stats.show(step.frame);
      this.#speak(step.say);
    });
    this.#state = state;
    this.#busy = false;
    this.#rest(state.moved);
    if (this.#typedAhead && !this.#dock.bet.element.hidden) this.#dock.bet.begin(this.#typedAhead);
    this.#typedAhead = "";
    for (const line of [state.welcome, ...state.frame.notes, state.frame.question])
      this.#speak(line);
    if (state.betting && state.commands.includes("next")) this.#speak(say("ask.bet"));
  }

  /** @param {boolean} moved */
  #rest(moved) {
    const state = this.#state;
    const lacking = state.moves.map((move) => move.reason).filter(Boolean);
    glide(this.#felt, this.#pacer, () => {
      this.#felt.show(state.frame, [...this.#announcements, ...lacking]);
      this.#felt.addMessage(...welcome(state));
    });
    this.#stats.show(state.frame);
    this.#dock.show(state, true);
    this.#coach.look(state, moved);
    checkCount(this.#felt, state);
    this.#root.dataset.revision = String(state.revision);
  }

  /** @param {string} key */
  #key(key) {
    if (this.#busy) {
      if (AMOUNT_KEY.test(key)) this.#typedAhead += key;
      this.#pacer.finish();
      return true;
    }
    if (AMOUNT_KEY.test(key) && !this.#dock.bet.element.hidden) {
      this.#dock.bet.begin(key);
      return true;
    }
    const keyed = ["next", "deposit", "hint", "help"].find((name) => keyFor(name) === key);
    const command = key === "Enter" ? "next" : keyed;
    if (command) this.#command(command);
    return Boolean(command) || this.#dock.moves.pressKey(key);
  }

  /** @param {Move} move @param {MouseEvent} [event] */
  #move(move, event) {
    const { table, revision } = this.#state;
    if (!this.#meant(event) || !move.live) return;
    this.#send(() => call("move", { table, revision, action: move.action }));
  }

  /** @param {string} name @param {MouseEvent} [event] */
  async #command(name, event) {
    const state = this.#state;
    if (name === "help") await openHelp(state);
    else if (name === "hint") this.#coach.toggleHint();
    else if (name === "quit") {
      if (!(await confirmed(say("command.quit"), say("confirm.quit")))) return;
      await quit(state.table);
      this.#ended.abort();
    } else if (this.#meant(event)) {
      const command = state.commands.find((each) => each === name);
      if (!command) return;
      if (command === "restart" && !(await this.#mayRestart())) return;
      const bet = command === "next" && state.betting ? await this.#dock.bet.text() : null;
      const { table, revision } = state;
      await this.#send(() => call("command", { table, revision, command, bet }));
    }
  }

  /** Asks first, unless no round has been played or the game is over anyway. */
  async #mayRestart() {
    const { frame, commands } = this.#state;
    if (!frame.dealer.cards.length || commands.length === 1) return true;
    return confirmed(say("command.restart"), say("confirm.restart", { balance: frame.balance }));
  }

  /** @param {string} message empty takes back the last one, and leaves what the coach has said */
  #showBetProblem(message) {
    const { remark } = this.#felt;
    if (message || remark.textContent === this.#betProblem) remark.textContent = message;
    this.#betProblem = message;
  }

  /**
   * A press during an animation only finishes it, and a double click counts once.
   * @param {MouseEvent} [event]
   */
  #meant(event) {
    this.#pacer.finish();
    const byPointer = Boolean(event?.detail);
    return !this.#busy && !isRepeat(event) && !(byPointer && this.#pressBeganBusy);
  }

  /** @param {() => Promise<TableState>} ask */
  async #send(ask) {
    let state;
    if (this.#busy) return;
    this.#busy = true;
    try {
      state = await ask();
    } catch (error) {
      this.#busy = false;
      this.#typedAhead = "";
      this.#showBetProblem(inputRefusal(error).message);
      return;
    }
    clearBanner();
    if (state.stale) showBanner(say("notice.stale"));
    this.#dock.bet.clear();
    await this.present(state);
  }

  async #catchUp() {
    if (this.#busy) return;
    /** @type {TableState} */
    const state = await call("sit", { table: this.#state.table });
    if (this.#busy || state.revision <= this.#state.revision) return;
    showBanner(say("notice.caught_up"));
    // The click that brought this window to the front was aimed at the old cards.
    this.#pressBeganBusy = true;
    await this.present(state);
  }

  /** @param {string} line */
  #speak(line) {
    if (line) this.#log.append(h("p", {}, line));
    if (this.#log.childElementCount > LOG_LENGTH) this.#log.firstChild?.remove();
  }
}
