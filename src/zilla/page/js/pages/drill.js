/** @import { DrillQuestion, Move, OpenPage, QuestionRequest } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { fill, h, segments } from "../dom.js";
import { keyFor, listenForKeys } from "../keys.js";
import * as sound from "../sound.js";
import { control, isRepeat, MoveButtons } from "../table/controls.js";
import { Felt } from "../table/felt.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { drillTabs } from "../widgets/drill-tabs.js";
import { feedbackPanel } from "../widgets/hint.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";

/** @typedef {QuestionRequest["kinds"][number]} Kind */

/** @type {Kind[]} */
const KINDS = ["hard", "soft", "pair"];
/** @type {Record<string, string>} so that colour is not the only sign */
const LEVEL_SIGNS = { new: "", missed: "×", learning: "·", known: "✓", mastered: "★" };

/** @type {OpenPage} */
export async function open(root, params, left) {
  const table = params.get("table") ?? (await call("drill/last")).table;
  if (table) params.set("table", table);
  const heading = await headingWithPicker("drill", say("drill.title"), params);
  root.append(drillTabs("drill"), heading.element);
  const { chart, kinds } = await call("drill/start", { table: heading.name });
  if (left.aborted) return;
  const grid = new ChartGrid(chart, { answers: false });
  const drill = new Drill(heading.name, grid, left);
  heading.element.append(
    segments(
      say("drill.hands"),
      ["all", ...kinds].map((kind) => [kind, say(`drill.kind.${kind}`)]),
      "all",
      (kind) => drill.ask(KINDS.filter((each) => kind === "all" || kind === each)),
    ),
  );
  const levels = Object.entries(LEVEL_SIGNS).map(([level, sign]) =>
    h("li", {}, h("span", `cell level-${level}`, sign), say(`drill.level.${level}`)),
  );
  root.append(
    drill.element,
    h("h2", {}, say("drill.mastery")),
    h("p", "muted", say("drill.intro")),
    h("ul", "legend", ...levels),
    grid.element,
  );
  await drill.ask(KINDS);
  drill.element.scrollIntoView({ block: "nearest" });
}

class Drill {
  #felt = new Felt();
  #moves = new MoveButtons((move, event) => isRepeat(event) || this.#answer(move));
  #next = control("next", say("drill.next"), (event) => isRepeat(event) || this.#moveOn());
  #status = h("p", { "aria-live": "polite" });
  #score = h("p");
  #dock = h("div", { class: "dock", tabindex: -1 });
  #kinds = KINDS;
  /** @type {DrillQuestion | null} while it waits for its answer */
  #open = null;
  #answered = false;
  #backlog = true;
  #right = 0;
  #count = 0;
  #table;
  #grid;

  /** @param {string} table @param {ChartGrid} grid @param {AbortSignal} left */
  constructor(table, grid, left) {
    this.#table = table;
    this.#grid = grid;
    this.#felt.corner.hidden = true;
    this.#felt.element.classList.add("no-money");
    const strip = h("div", "strip", this.#status, this.#score);
    const controls = h("div", "main-controls tall", this.#moves.element, this.#next);
    this.#dock.append(controls);
    this.element = h("div", "stage", strip, this.#felt.element, this.#dock);
    listenForKeys((key) => {
      if (key !== "Enter" && key !== keyFor("next")) return this.#moves.pressKey(key);
      this.#moveOn();
      return true;
    }, left);
  }

  /** @param {Kind[]} kinds */
  async ask(kinds) {
    this.#kinds = kinds;
    this.#answered = false;
    /** @type {DrillQuestion} */
    let question;
    try {
      question = await call("drill/question", { table: this.#table, kinds, answered: this.#count });
    } catch (error) {
      this.#felt.remark.textContent = inputRefusal(error).message;
      return;
    }
    const { frame } = question;
    const names = frame.hands[0]?.cards.map((card) => card.name).join(", ") ?? "";
    const spoken = say("review.hand", { hand: names, up: frame.dealer.cards[0]?.name ?? "" });
    this.#open = question;
    this.#felt.showPrint(question.print);
    this.#felt.show({ ...frame, notes: [] });
    fill(this.#felt.aside);
    fill(this.#status, question.source, h("span", "unseen", `. ${spoken}`));
    this.#moves.show(question.moves);
    this.#offerNext(false);
    this.#showMastery(question.mastery);
    sound.play("card");
  }

  /** @param {Move} move */
  async #answer({ action, live }) {
    const question = this.#open;
    if (!question || !live) return;
    this.#open = null;
    const { hands, dealer } = question.frame;
    const feedback = await call("drill/answer", {
      table: this.#table,
      number: question.number,
      cards: hands[0]?.cards.map((card) => card.code).join(" ") ?? "",
      upcard: dealer.cards[0]?.code ?? "",
      action,
    });
    this.#right += Number(feedback.grade === "right");
    this.#score.textContent = say("drill.score", { right: this.#right, count: ++this.#count });
    this.#answered = true;
    fill(this.#felt.aside, feedbackPanel(feedback));
    this.#offerNext(true);
    this.#showMastery(feedback.mastery);
    sound.play(feedback.grade === "wrong" ? "bad" : "good");
    await this.#gradeOlderRounds();
  }

  /** A step at a time, while the answer is being read. */
  async #gradeOlderRounds() {
    if (!this.#backlog) return;
    this.#backlog = false;
    this.#backlog = (await call("grade", { table: this.#table })).left > 0;
  }

  /** In place of the moves. @param {boolean} offered */
  #offerNext(offered) {
    if (this.#dock.contains(document.activeElement)) this.#dock.focus({ preventScroll: true });
    this.#moves.element.hidden = offered;
    this.#next.hidden = !offered;
  }

  #moveOn() {
    if (this.#answered) this.ask(this.#kinds);
  }

  /** @param {Record<string, string>} mastery a level for each cell that has been asked */
  #showMastery(mastery) {
    const marks = Object.entries(mastery).map(([key, level]) => [
      key,
      { className: `level-${level}`, note: say(`drill.level.${level}`), badge: LEVEL_SIGNS[level] },
    ]);
    this.#grid.mark(Object.fromEntries(marks));
  }
}
