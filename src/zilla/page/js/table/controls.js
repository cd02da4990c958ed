/** @import { Move } from "../types.js" */
import { button, fill, h } from "../dom.js";
import { keyFor } from "../keys.js";
import { say } from "../words.js";

/**
 * A button with its key. When it is not live it keeps the focus and can still say why, so it is
 * marked with aria-disabled and not switched off.
 * @param {string} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onPress
 * @param {boolean} keyed
 */
export function control(name, label, onPress, keyed = true) {
  const key = keyed ? keyFor(name) : null;
  const attributes = { "data-command": name, "aria-keyshortcuts": key, "data-key": key };
  return button(attributes, onPress, h("span", {}, label));
}

/** Whether it is the second half of a double click. @param {MouseEvent} [event] */
export function isRepeat(event) {
  return (event?.detail ?? 0) > 1;
}

/** @param {HTMLElement} element @param {boolean} live */
export function setLive(element, live) {
  element.ariaDisabled = live ? null : "true";
  element.classList.toggle("idle", !live);
}

/** @param {HTMLElement} element @param {string} label */
export function relabel(element, label) {
  // A press is lost if what it began on is replaced.
  if (element.textContent !== label) fill(element, h("span", {}, label));
}

/** The row of moves, at the table, in a drill and in a replay. */
export class MoveButtons {
  element = h("div", { class: "moves", role: "group", "aria-label": say("web.moves") });
  /** @type {Move[]} */
  #moves = [];
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #onPress;

  /** @param {(move: Move, event?: MouseEvent) => unknown} onPress gets moves that are not live too */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** @param {Move[]} moves @param {boolean} live */
  show(moves, live = true) {
    const names = (/** @type {Move[]} */ each) => each.map((move) => move.label).join();
    if (names(moves) !== names(this.#moves)) {
      this.#buttons = new Map(moves.map((move) => [move.action, this.#button(move)]));
      fill(this.element, ...this.#buttons.values());
    }
    this.#moves = moves;
    for (const move of moves) {
      const element = /** @type {HTMLElement} */ (this.#buttons.get(move.action));
      setLive(element, live && move.live);
      element.title = move.reason;
    }
  }

  /** @param {string | null} action */
  recommend(action) {
    for (const [name, element] of this.#buttons) element.classList.toggle("best", name === action);
  }

  /** Returns whether the key belongs to a move. @param {string} key */
  pressKey(key) {
    const move = this.#moves.find(({ action }) => keyFor(action) === key);
    if (move) this.#onPress(move);
    return Boolean(move);
  }

  /** @param {Move} move */
  #button({ action, label }) {
    return control(action, label, (event) => {
      const current = this.#moves.find((move) => move.action === action);
      if (current) this.#onPress(current, event);
    });
  }
}
