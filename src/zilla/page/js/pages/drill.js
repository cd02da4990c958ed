/** @import { DrillQuestion, Move, OpenPage, QuestionRequest } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { fill, h, segments } from "../dom.js";
import * as sound from "../sound.js";
import { Felt } from "../table/felt.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { DrillDock } from "../widgets/drill-dock.js";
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
  root.append(heading.element);
  const { chart, kinds } = await call("drill/start", { table: heading.name });
  if (left.aborted) return;
  const grid = new ChartGrid(chart, { answers: false });
  const drill = new Drill(heading.name, grid, left);
  const hands = segments(
    say("drill.hands"),
    ["all", ...kinds].map((kind) => [kind, say(`drill.kind.${kind}`)]),
    "all",
    (kind) => drill.begin(KINDS.filter((each) => kind === "all" || kind === each)),
  );
  const levels = Object.entries(LEVEL_SIGNS).map(([level, sign]) =>
    h("li", {}, h("span", `cell level-${level}`, sign), say(`drill.level.${level}`)),
  );
  root.append(
    drill.element,
    h("div", "heading", h("h2", {}, say("drill.mastery")), hands),
    h("p", "muted", say("drill.intro")),
    h("ul", "legend", ...levels),
    grid.element,
  );
  await drill.begin(KINDS);
}

class Drill {
  #felt = new Felt();
  #status = h("p", { "aria-live": "polite" });
  #score = h("p");
  #kinds = KINDS;
  #backlog = true;
  #right = 0;
  #count = 0;
  #table;
  #grid;
  #dock;

  /** @param {string} table @param {ChartGrid} grid @param {AbortSignal} left */
  constructor(table, grid, left) {
    this.#table = table;
    this.#grid = grid;
    this.#dock = new DrillDock(() => this.#ask(), left);
    this.#felt.corner.hidden = true;
    this.#felt.element.classList.add("no-money");
    const strip = h("div", "strip", this.#status, this.#score);
    this.element = h("div", "stage", strip, this.#felt.element, this.#dock.element);
  }

  /** @param {Kind[]} kinds of the hands to ask from now on */
  async begin(kinds) {
    this.#kinds = kinds;
    await this.#ask();
    this.element.scrollIntoView({ block: "nearest" });
  }

  async #ask() {
    const request = { table: this.#table, kinds: this.#kinds, answered: this.#count };
    try {
      this.#show(await call("drill/question", request));
    } catch (error) {
      this.#felt.remark.textContent = inputRefusal(error).message;
    }
  }

  /** @param {DrillQuestion} question */
  #show(question) {
    const { frame } = question;
    const names = frame.hands[0]?.cards.map((card) => card.name).join(", ") ?? "";
    const spoken = say("review.hand", { hand: names, up: frame.dealer.cards[0]?.name ?? "" });
    this.#felt.showPrint(question.print);
    this.#felt.show({ ...frame, notes: [] });
    fill(this.#felt.aside);
    fill(this.#status, question.source, h("span", "unseen", `. ${spoken}`));
    this.#dock.ask(question.moves, (action) => this.#judge(question, action));
    this.#showMastery(question.mastery);
    sound.play("card");
  }

  /** @param {DrillQuestion} question @param {Move["action"]} action */
  async #judge({ number, frame: { hands, dealer } }, action) {
    const feedback = await call("drill/answer", {
      table: this.#table,
      number,
      cards: hands[0]?.cards.map((card) => card.code).join(" ") ?? "",
      upcard: dealer.cards[0]?.code ?? "",
      action,
    });
    this.#right += Number(feedback.grade === "right");
    this.#score.textContent = say("drill.score", { right: this.#right, count: ++this.#count });
    fill(this.#felt.aside, feedbackPanel(feedback));
    this.#showMastery(feedback.mastery);
    sound.play(feedback.grade === "wrong" ? "bad" : "good");
    this.#gradeOlderRounds();
  }

  /** A step at a time, while the answer is being read. */
  async #gradeOlderRounds() {
    if (!this.#backlog) return;
    this.#backlog = false;
    this.#backlog = (await call("grade", { table: this.#table })).left > 0;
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
