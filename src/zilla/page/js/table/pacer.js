import { session } from "../session.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Times an animation at the chosen pace, and can be told to finish it at once. */
export class Pacer {
  running = false;
  /** Below 1, what is played now takes less time. */
  length = 1;
  #hurried = false;
  /** @type {Set<() => void>} */
  #finishers = new Set();

  /** Whether there is no time for anything to be seen or heard on its own. */
  get instant() {
    return this.#scaled(1) === 0;
  }

  /** Whether nothing will be seen to move. */
  get still() {
    return this.instant || reducedMotion.matches;
  }

  /** @param {() => Promise<void>} animation */
  async run(animation) {
    this.running = true;
    try {
      await animation();
    } finally {
      this.running = this.#hurried = false;
      this.length = 1;
    }
  }

  finish() {
    this.#hurried = this.running;
    for (const finish of this.#finishers) finish();
  }

  /** @param {number} milliseconds */
  async wait(milliseconds) {
    if (this.instant) return;
    await new Promise((resolve) => {
      const finish = () => resolve(this.#finishers.delete(finish));
      this.#finishers.add(finish);
      setTimeout(finish, this.#scaled(milliseconds));
    });
  }

  /**
   * With reduced motion nothing moves, but the time still passes: the dealer stays easy to follow.
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {number} milliseconds
   */
  async move(element, keyframes, milliseconds, easing = "cubic-bezier(.3,.6,.3,1)") {
    if (this.instant) return;
    const timing = { duration: this.#scaled(milliseconds), easing };
    const animation = reducedMotion.matches
      ? null
      : element.animate(keyframes, { ...timing, fill: "forwards" });
    await this.wait(milliseconds);
    animation?.cancel();
  }

  /** @param {number} milliseconds */
  #scaled(milliseconds) {
    const pace = session.paces[session.settings.pace ?? ""] ?? 1;
    return this.#hurried ? 0 : milliseconds * this.length * pace;
  }
}
