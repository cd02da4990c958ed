// The page's side of the service worker: the copy for playing offline, and new versions.

import { button, fill, h } from "../js/dom.js";
import { say } from "../js/words.js";

/** There is none over plain HTTP, nor in some private windows. @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

/** A visit begins with a version that an earlier visit has downloaded. */
export async function useWaitingVersion() {
  const registration = await workers?.getRegistration().catch(() => null);
  if (registration?.active && registration.waiting) await switchTo(registration.waiting);
}

export class Updates {
  #notice = h("div", { class: "update", "aria-live": "polite" });

  /** Nothing is offered during a round. @param {boolean} inRound */
  set inRound(inRound) {
    this.#notice.hidden = inRound;
  }

  async watch() {
    document.body.append(this.#notice);
    const registration = await this.#register();
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => {});
    });
  }

  async #register() {
    try {
      const registration = await workers?.register("service-worker.js");
      if (!registration) return null;
      registration.onupdatefound = () => this.#follow(registration);
      this.#follow(registration);
      return registration;
    } catch (error) {
      const refused = error instanceof DOMException && error.name === "SecurityError";
      if (!refused && !workers?.controller) this.#offerRetry(say("site.copy_failed"));
      return null;
    }
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) return;
    const isFirst = !registration.active;
    let arrived = false;
    worker.onstatechange = () => show();
    const show = () => {
      if (worker.state === "installed") {
        arrived = true;
        if (!isFirst) this.#offerUpdate(worker);
      } else if (worker.state === "redundant" && !arrived) {
        this.#offerRetry(isFirst ? say("site.copy_failed") : say("site.update_failed"));
      }
    };
    show();
  }

  /** @param {ServiceWorker} worker */
  #offerUpdate(worker) {
    const update = async () => {
      await switchTo(worker);
      this.#show(say("site.other_tabs"), say("site.update"), update);
    };
    this.#show(say("site.update_ready"), say("site.update"), update);
  }

  /** @param {string} message */
  #offerRetry(message) {
    this.#show(message, say("site.retry"), async () => {
      fill(this.#notice);
      const registration = await this.#register();
      if (registration?.active) await registration.update().catch(() => this.#offerRetry(message));
    });
  }

  /** @param {string} message @param {string} label @param {() => unknown} action */
  #show(message, label, action) {
    const closing = { class: "icon", "aria-label": say("web.close") };
    const close = button(closing, () => fill(this.#notice), "×");
    fill(this.#notice, h("p", {}, message), button("small primary", action, label), close);
  }
}

/**
 * Reloads the page in the waiting version. Resolves only if another tab still needs the old one.
 * @param {ServiceWorker} worker
 */
function switchTo(worker) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => location.reload());
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    worker.postMessage("take over", [port2]);
  });
}
