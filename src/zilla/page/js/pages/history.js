/** @import { Child } from "../dom.js" */
/** @import { Card, ExportPiece, OpenPage, Tone } from "../types.js" */
import { call } from "../api.js";
import { button, fill, h } from "../dom.js";
import { saveFile } from "../files.js";
import { link } from "../session.js";
import { showBanner } from "../shell/banner.js";
import { confirmed } from "../shell/dialog.js";
import { nothingYet } from "../widgets/empty.js";
import { miniCards } from "../widgets/mini-cards.js";
import { plotFigure } from "../widgets/plot.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { money, say } from "../words.js";

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} time
 * @property {string} table
 * @property {string} number
 * @property {Card[][]} hands
 * @property {Card[]} dealer
 * @property {string} outcome
 * @property {string} bet
 * @property {string} net
 * @property {Tone} tone
 * @property {string} balance
 */

const COLUMNS = {
  when: "history.time",
  where: "history.table",
  number: "history.game_round",
  held: "stat.player",
  dealer: "stat.dealer",
  outcome: "history.outcome",
  bet: "stat.bet",
  net: "history.net",
  balance: "stat.balance",
};

/** @type {OpenPage} */
export async function open(root, params) {
  const table = params.get("table");
  const [heading, first, plot] = await Promise.all([
    headingWithPicker("history", say("history.title"), params, { orAll: true }),
    call("history", { table }),
    call("history/plot", { table }),
  ]);
  const showEmpty = () => fill(root, heading.element, nothingYet(say("history.empty")));
  if (!first.rows.length) return showEmpty();

  const rows = h("tbody");
  let before = 0;
  const older = button("", async () => add(await call("history", { table, before })));
  older.textContent = say("history.older");
  /** @param {{rows: Row[], more: boolean}} page */
  const add = (page) => {
    const fresh = page.rows.filter(({ id }) => !before || id < before);
    rows.append(...fresh.map(row));
    before = fresh.at(-1)?.id ?? before;
    older.hidden = !page.more;
  };
  add(first);

  const erase = async () => {
    const which = table ? (heading.table?.title ?? table) : say("history.all_tables");
    if (!(await confirmed(say("history.erase"), say("history.erase_ask", { table: which }))))
      return;
    showBanner((await call("history/erase", { table })).message);
    showEmpty();
  };
  const titles = Object.entries(COLUMNS).map(([name, key]) =>
    h("th", { scope: "col", class: name }, say(key)),
  );
  const figure = plotFigure({
    title: plot.title,
    series: [{ shape: "line", points: plot.points, className: "real" }],
    formatY: (cents) => money(cents, true),
    xTitle: say("review.rounds"),
  });
  const tools = [exportButton("csv", table), exportButton("json", table)];
  root.append(
    heading.element,
    h("div", "panel", figure),
    h("div", "row end", ...tools, button("small", erase, say("history.erase"))),
    h("table", "data entries", h("thead", {}, h("tr", {}, ...titles)), rows),
    older,
  );
}

/** @param {"csv" | "json"} format @param {string | null} table */
function exportButton(format, table) {
  const download = async () => {
    const pieces = [];
    /** @type {number | null} */
    let after = 0;
    while (after !== null) {
      /** @type {ExportPiece} */
      const piece = await call("export", { table, format, after });
      pieces.push(piece);
      after = piece.after;
    }
    saveFile(`zilla-history.${format}`, new Blob(pieces.map((piece) => piece.text)));
    const ids = pieces.flatMap((piece) => piece.unreadable);
    if (ids.length === 0) return;
    const key = ids.length === 1 ? "unreadable.entries.one" : "unreadable.entries.other";
    showBanner(say(key, { ids: ids.join(", ") }));
  };
  const label = say("history.export", { format: format.toUpperCase() });
  const element = button(
    "small",
    async () => {
      element.disabled = true;
      await download().finally(() => element.removeAttribute("disabled"));
    },
    label,
  );
  return element;
}

/**
 * On a phone there are no headings, so the cell carries its own.
 * @param {keyof typeof COLUMNS} column
 * @param {Child[]} content
 */
function labelledCell(column, ...content) {
  return h("td", { class: column, "data-label": say(COLUMNS[column]) }, ...content);
}

/** @param {Row} entry */
function row(entry) {
  const attributes = { href: link("replay", { entry: entry.id }), title: say("history.replay") };
  const isRound = entry.hands.length > 0;
  return h(
    "tr",
    isRound ? "" : "between",
    h("td", "when", entry.time),
    h("td", "where", entry.table),
    h("td", "number", entry.number),
    labelledCell("held", ...entry.hands.map(miniCards)),
    labelledCell("dealer", miniCards(entry.dealer)),
    h("td", "outcome", isRound ? h("a", attributes, entry.outcome) : entry.outcome),
    labelledCell("bet", entry.bet),
    h("td", `net ${entry.tone}`, entry.net),
    labelledCell("balance", entry.balance),
  );
}
