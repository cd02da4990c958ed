/** @import { Runtime } from "./runtime.js" */
import { say } from "../js/words.js";
import { Python } from "./python.js";
import { DownloadFailed } from "./runtime.js";
import { Saves } from "./saves.js";

/** These have a worker to themselves, so that no other call can keep a move waiting. */
const AT_THE_TABLE = new Set([
  ...["start", "settings", "sharing", "help"],
  ...["sit", "move", "command", "amount", "watch", "daily", "daily/move"],
]);
const LONGEST_HOLD_MILLISECONDS = 20_000;

/** The game inside the browser, in the local server's place. */
export class Engine {
  saves = new Saves();
  /** Told when a call has to wait for a worker's start, and when that is over. @type {(waiting: boolean) => void} */
  onWait = () => {};

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.table = new Python(this.saves, runtime, false);
    this.analysis = new Python(this.saves, runtime, true);
  }

  /** @param {string} route @param {string | File} body @param {string} language */
  async send(route, body, language) {
    if (route === "unsaved") {
      // Damage is the only fault that can befall a worker's file, which is in memory.
      if (!this.saves.unsavedBecause) await this.saves.abandon("damaged");
      return json({});
    }
    if (route !== "watch") return this.#call(route, body, language);
    // Held until something has changed, as the server holds it.
    const changed = this.saves.nextChange(LONGEST_HOLD_MILLISECONDS);
    const news = await this.#call(route, body, language);
    if (JSON.parse(await news.text()).state !== null) return news;
    await changed;
    return this.#call(route, body, language);
  }

  /** @param {string} route @param {string | File} body @param {string} language */
  async #call(route, body, language) {
    const python = AT_THE_TABLE.has(route) ? this.table : this.analysis;
    const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
    const name = typeof body === "string" ? "" : body.name;
    try {
      if (!python.hasStarted) {
        this.onWait(true);
        await python.start().finally(() => this.onWait(false));
      }
      return new Blob([await python.call({ route, body: bytes, name, language })]);
    } catch (error) {
      if (!(error instanceof DownloadFailed)) throw error;
      const message = say("site.analysis_failed");
      return json({ refused: { code: "download", message, field: null, storage: false } });
    }
  }
}

/** @param {object} content */
function json(content) {
  return new Blob([JSON.stringify(content)]);
}
