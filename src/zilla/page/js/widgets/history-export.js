/** @import { ExportPiece, ExportRequest } from "../types.js" */
import { call } from "../api.js";
import { button } from "../dom.js";
import { saveFile } from "../files.js";
import { showBanner } from "../shell/banner.js";
import { say } from "../words.js";
import { separatorChoice } from "./separator.js";

/** @param {string | null} table */
export function exportControls(table) {
  const separator = separatorChoice();
  return [
    separator.element,
    exportButton("csv", () => ({ table, separator: separator.chosen() })),
    exportButton("json", () => ({ table })),
  ];
}

/** @param {"csv" | "json"} format @param {() => ExportRequest} wanted */
function exportButton(format, wanted) {
  const element = button(
    "small",
    async () => {
      element.disabled = true;
      await download({ ...wanted(), format }).finally(() => element.removeAttribute("disabled"));
    },
    say("history.export", { format: format.toUpperCase() }),
  );
  return element;
}

/** @param {ExportRequest} wanted */
async function download(wanted) {
  const pieces = [];
  /** @type {number | null} */
  let after = 0;
  while (after !== null) {
    /** @type {ExportPiece} */
    const piece = await call("export", { ...wanted, after });
    pieces.push(piece);
    after = piece.after;
  }
  saveFile(`zilla-history.${wanted.format}`, new Blob(pieces.map((piece) => piece.text)));
  const ids = pieces.flatMap((piece) => piece.unreadable).map((id) => `#${id}`);
  if (ids.length === 0) return;
  const key = ids.length === 1 ? "unreadable.entries.one" : "unreadable.entries.other";
  showBanner(say(key, { ids: ids.join(", ") }));
}
