import { h } from "../dom.js";
import { say } from "../words.js";

/** The seconds until the host may go on without a guest. Both of them see it. */
export class Countdown {
  element = h("span", "seconds-left");
  #timer = 0;
  #onTick;

  /** @param {(over: boolean) => void} onTick */
  constructor(onTick = () => {}) {
    this.#onTick = onTick;
  }

  /** @param {number} seconds */
  start(seconds) {
    clearTimeout(this.#timer);
    const end = performance.now() + seconds * 1000;
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      const text = say("company.seconds_left", { seconds: Math.ceil(left / 1000) });
      this.element.textContent = left ? ` ${text}` : "";
      this.#onTick(!left);
      if (left) this.#timer = setTimeout(tick, left % 1000 || 1000);
    };
    tick();
  }
}
