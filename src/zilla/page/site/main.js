// The static site's start: Python first, then the same page that the local server sends.

import { saveFile } from "../js/files.js";
import { host } from "../js/host.js";
import { BootScreen } from "./boot-screen.js";
import { Engine } from "./engine.js";
import { DownloadFailed } from "./runtime.js";
import { Updates, useWaitingVersion } from "./updates.js";

const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
const screen = new BootScreen(build.texts);
const engine = new Engine(build.runtime);
const updates = new Updates();
let hasPlayed = false;

engine.onWait = (waiting) => document.body.classList.toggle("starting", waiting);
host.canEnd = false;
host.send = async (route, body, language) => {
  const answer = await engine.send(route, body, language);
  if (route !== "start") screen.remove(); // the first page has something to show
  if (["sit", "move", "command"].includes(route)) {
    const { commands } = JSON.parse(String(answer));
    if (commands) updates.inRound = commands.length === 0;
  }
  // Not sooner, because some browsers put the question to the player.
  if (route === "move" && !hasPlayed) navigator.storage?.persist?.().catch(() => {});
  hasPlayed ||= route === "move";
  return new Blob([route === "restore" && answer instanceof Blob ? keep(answer) : answer]);
};

/** What a restore has replaced goes to the browser's downloads. @param {Blob} backup */
function keep(backup) {
  const kept = `zilla-before-restore-${new Date().toLocaleDateString("sv")}.sqlite3`;
  saveFile(kept, backup);
  return JSON.stringify({ kept });
}

host.onReady = () => {
  screen.remove();
  engine.analysis.start().catch(() => {}); // the first call that needs it tries again, and says so
  updates.watch();
};

try {
  engine.table.onProgress = (share) => screen.showProgress(share);
  await Promise.all([engine.table.start(), useWaitingVersion(), import("../js/main.js")]);
} catch (error) {
  if (!(error instanceof DownloadFailed)) throw error;
  screen.showFailedDownload();
}
