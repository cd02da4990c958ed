/** @import { Move, OpenPage, TableState } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { changesAmong, duringSteps, Gathering } from "../company/gathering.js";
import { checkCount } from "../counting/count-check.js";
import { fill, h, paragraphs } from "../dom.js";
import { keyFor, listenForKeys } from "../keys.js";
import { link, rewriteAddress, session } from "../session.js";
import { clearBanner, showBanner } from "../shell/banner.js";
import { confirmed } from "../shell/dialog.js";
import { say } from "../words.js";
import { Coach } from "./coach.js";
import { isRepeat } from "./controls.js";
import { isOthers, playSteps } from "./dealing.js";
import { Dock } from "./dock.js";
import { Felt } from "./felt.js";
import { quit } from "./goodbye.js";
import { openHelp } from "./help.js";
import { Log } from "./log.js";
import { glide } from "./motion.js";
import { Pacer } from "./pacer.js";
import { Stats } from "./stats.js";
import { stepsWithOpening, welcome } from "./welcome.js";

const KEYED = ["next", "deposit", "hint", "help", "sit_out", "take_back", "go_on", "scores"];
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
    onBet: (cents) => this.#showBet(cents),
    onBetProblem: (message) => this.#showBetProblem(message),
  });
  #coach = new Coach(this.#felt, this.#dock, () => this.#catchUp());
  #notices = h("div", "notices");
  #log = new Log();
  #ended = new AbortController();
  /** From a press until its cards lie still. */
  #busy = false;
  /** @type {(() => void)[]} what waits for that to end */
  #queued = [];
  #pressBeganBusy = false;
  /** The start of a bet that was typed while the cards were still moving. */
  #typedAhead = "";
  #betProblem = "";
  #betCents = 0;
  /** The round of this screen's last move, on which the coach's word stays while others play. */
  #movedIn = "";
  /** @type {string[]} */
  #announcements = [];
  #gathering;
  #root;
  #state;

  /** @param {HTMLElement} root @param {TableState} state @param {AbortSignal} left */
  constructor(root, state, left) {
    this.#root = root;
    this.#state = state;
    const name = h("a", { href: link("tables"), title: say("web.change_table") }, state.title);
    this.#felt.corner.prepend(h("h1", {}, session.guest ? h("p", {}, state.title) : name));
    root.append(this.#stats.element, this.#notices, this.#felt.element, this.#dock.element);
    root.append(this.#log.element);
    const { frame } = stepsWithOpening(state)[0] ?? state;
    this.#felt.purse = this.#stats.balance;
    this.#felt.arc.company = state.company;
    this.#felt.show(frame);
    this.#stats.show(frame);

    left.addEventListener("abort", () => this.#ended.abort());
    const { signal } = this.#ended;
    this.#gathering = new Gathering(
      state,
      {
        atRest: () => this.#whenAtRest(() => this.#state),
        hear: (news, after) => this.#hear(news, after),
        rearrange: (ask) => this.#rearrange(ask),
      },
      signal,
    );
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
    const before = this.#state;
    this.#busy = true;
    this.#arrive(state);
    this.#coach.lookAway();
    this.#dock.show(before, false, state.steps.some(isOthers));
    this.#felt.arc.company = duringSteps(before.company, state.company);
    this.#felt.showPrint(state.print);
    fill(this.#notices, ...paragraphs(state.notices));
    const steps = stepsWithOpening(state);
    this.#announcements = await playSteps(this.#felt, this.#pacer, steps, (step) => {
      this.#stats.show(step.frame);
      this.#log.add(step.say);
    });
    this.#state = state;
    this.#release();
    const round = `${state.frame.game} ${state.frame.round}`;
    if (state.moved) this.#movedIn = round;
    this.#rest(state.moved || (state.shared && this.#movedIn === round));
    if (this.#typedAhead && !this.#dock.bet.element.hidden) this.#dock.bet.begin(this.#typedAhead);
    this.#typedAhead = "";
    this.#log.add(state.welcome, ...state.frame.notes, state.company?.prompt, state.frame.question);
    if (state.betting && state.commands.includes("next")) this.#log.add(say("ask.bet"));
  }

  /** What must not wait for the cards. @param {TableState} state */
  #arrive(state) {
    this.#log.add(...changesAmong(this.#state.company, state.company));
    this.#dock.company.countDown(state.company?.patience ?? 0);
    this.#gathering.show(state);
  }

  /** News of others. Unless cards move, it leaves the bet, the hint and any press alone. @param {TableState} news @param {TableState} after */
  #hear(news, after) {
    return this.#whenAtRest(async () => {
      if (this.#state !== after || this.#ended.signal.aborted) return;
      const position = (/** @type {TableState} */ { frame, moves, company }) =>
        JSON.stringify([frame.round, frame.dealer, frame.hands, moves, company?.hints ?? true]);
      if (news.steps.length || position(news) !== position(after)) return this.present(news);
      this.#arrive(news);
      if (news.company?.prompt !== after.company?.prompt) this.#log.add(news.company?.prompt);
      this.#state = news;
      this.#draw();
    });
  }

  /** Changes who sits where. The steps that follow from it are not waited for. @param {() => Promise<TableState>} ask */
  #rearrange(ask) {
    this.#pacer.finish();
    return this.#whenAtRest(async () => {
      this.#busy = true;
      try {
        this.present(await ask());
      } catch (error) {
        this.#release();
        throw error;
      }
    });
  }

  /** @template Result @param {() => Result | Promise<Result>} action @returns {Promise<Result>} */
  async #whenAtRest(action) {
    while (this.#busy) await new Promise((resolve) => this.#queued.push(() => resolve(null)));
    return await action();
  }

  #release() {
    this.#busy = false;
    for (const resume of this.#queued.splice(0)) resume();
  }

  /** @param {boolean} moved */
  #rest(moved) {
    this.#draw();
    this.#coach.look(this.#state, moved);
    checkCount(this.#felt, this.#state);
  }

  #draw() {
    const state = this.#state;
    const prompt = state.company?.prompt;
    this.#felt.arc.company = state.company;
    const lacking = state.moves.map((move) => move.reason).filter(Boolean);
    glide(this.#felt, this.#pacer, () => {
      this.#felt.show(state.frame, [...this.#announcements, ...lacking]);
      this.#felt.addMessage(...welcome(state), ...paragraphs(prompt ? [prompt] : [], "prompt"));
    });
    this.#stats.show(state.frame);
    this.#dock.show(state, true);
    if (this.#betCents && state.company?.nextBox) this.#showBet(this.#betCents);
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
    const keyed = KEYED.find((name) => keyFor(name) === key);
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
    if (this.#gathering.open(name)) return;
    if (name === "help") await openHelp(state);
    else if (name === "hint") this.#coach.toggleHint();
    else if (name === "quit") {
      if (!(await confirmed(say("command.quit"), say("confirm.quit")))) return;
      await quit(state.table);
      this.#ended.abort();
    } else if (this.#meant(event)) {
      const command = state.commands.find((each) => each === name);
      if (!command || (command === "go_on" && this.#dock.company.goOn.ariaDisabled)) return;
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

  /** The chips of the bet that is being made up. @param {number} cents */
  #showBet(cents) {
    this.#betCents = cents;
    if (!this.#busy) this.#felt.boxAt(this.#state.company?.nextBox).showBet(cents);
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
      this.#release();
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
    if (this.#busy || this.#state.shared) return; // a shared table is followed anyway
    /** @type {TableState} */
    const state = await call("sit", { table: this.#state.table });
    if (this.#busy || state.revision <= this.#state.revision) return;
    showBanner(say("notice.caught_up"));
    // The click that brought this window to the front was aimed at the old cards.
    this.#pressBeganBusy = true;
    await this.present(state);
  }
}
