// Runs the game in Python: a call and the file's latest pages in, the answer and its changes out.

/** @import { Call, Outcome } from "./python.js" */
/** @import { Runtime } from "./runtime.js" */
import { DatabaseFile } from "./database-file.js";
import { DownloadFailed, download, install, startPython } from "./runtime.js";

/** @type {Awaited<ReturnType<typeof start>>} */
let answer;

addEventListener("message", async ({ data }) => {
  try {
    if (data.runtime) {
      answer = await start(data.runtime, data.analyses);
      postMessage({});
    } else postMessage(await answer(data));
  } catch (error) {
    postMessage({ failure: String(error), download: error instanceof DownloadFailed });
  }
});

/** @param {Runtime} runtime @param {boolean} analyses whether NumPy is wanted from the start */
async function start(runtime, analyses) {
  const [python, analysis] = await Promise.all([
    startPython(runtime, (progress) => postMessage({ progress })),
    analyses && download(runtime.analysis),
  ]);
  let complete = false;
  /** Fetches what was left for later if the error is for want of it. @param {unknown} error */
  async function completeAfter(error) {
    const lacking = /** @type {{type?: string}} */ (error).type === "ModuleNotFoundError";
    if (complete || !lacking) throw error;
    install(python, await download(runtime.analysis));
    complete = true;
  }
  if (analysis) {
    install(python, analysis);
    complete = true;
  }
  const entry = python.pyimport("zilla.worker");
  const file = new DatabaseFile(python.FS, entry.DATABASE);
  const worker = entry.Worker();
  if (analyses) entry.load_the_odds();

  /** @param {Call} call @returns {Promise<Outcome>} */
  return async ({ route, body, name, language, patch, afresh, unsavedBecause }) => {
    if (afresh) worker.close();
    file.apply(patch);
    const unusable = worker.open(unsavedBecause);
    if (unusable) return { unusable, patch: file.takeChanges() };
    try {
      const reply = worker.call(route, body, name, language, navigator.languages.join());
      const content = reply.toJs();
      reply.destroy();
      return { content, patch: file.takeChanges() };
    } catch (error) {
      await completeAfter(error);
      return { patch: file.takeChanges() };
    }
  };
}
