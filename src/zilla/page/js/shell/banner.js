// One line over the page for whatever goes wrong, with the way out where there is one.

import { call, Offline, Refusal } from "../api.js";
import { button, fill, h, sleep } from "../dom.js";
import { say } from "../words.js";

const RETRY_MILLISECONDS = 1000;
const banner = h("div", { class: "banner", role: "alert" });
let reconnecting = false;

/** @param {string} message @param {HTMLElement[]} buttons */
export function showBanner(message, ...buttons) {
  const close = button({ class: "icon", "aria-label": say("web.close") }, clearBanner, "×");
  fill(banner, h("p", {}, message), ...buttons, close);
}

export function clearBanner() {
  if (!reconnecting) fill(banner);
}

/**
 * Pages let errors that are not theirs go up; they all end here.
 * @param {() => Promise<void>} reopen
 */
export function watchForTrouble(reopen) {
  document.body.append(banner);
  addEventListener("error", ({ error }) => error && showBanner(say("web.failed")));
  addEventListener("unhandledrejection", (event) => {
    const { reason } = event;
    if (reason instanceof Offline || reason instanceof Refusal) event.preventDefault();
    if (reason instanceof Offline) reconnect(reopen);
    else if (!(reason instanceof Refusal)) showBanner(say("web.failed"));
    else if (!reason.storage) showBanner(reason.message);
    else {
      const playOn = () => call("unsaved").then(reopen);
      showBanner(reason.message, button("small", playOn, say("command.unsaved")));
    }
  });
}

/** @param {() => Promise<void>} reopen */
async function reconnect(reopen) {
  if (reconnecting) return;
  showBanner(say("web.offline"));
  reconnecting = true;
  while (reconnecting) {
    await sleep(RETRY_MILLISECONDS);
    reconnecting = await call("start").then(
      () => false,
      () => true,
    );
  }
  await reopen();
  showBanner(say("web.back"));
}
