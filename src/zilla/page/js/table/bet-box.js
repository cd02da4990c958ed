import { CHIP_CENTS, chip } from "../../art/art.js";
import { button, h } from "../dom.js";
import { keyFor, restFocus } from "../keys.js";
import * as sound from "../sound.js";
import { money, number, say } from "../words.js";
import { control, relabel, setLive } from "./controls.js";

/** Chips and a field for the bet. Left empty, it stands for the last bet again. */
export class BetBox {
  #usual = 0;
  #most = 0;
  #input = h("input", {
    id: "bet",
    inputmode: "decimal",
    autocomplete: "off",
    "aria-label": say("stat.bet"),
  });
  #chips = CHIP_CENTS.map((cents) => {
    const label = say("bet.add", { amount: money(cents) });
    const attributes = { class: "chip", "aria-label": label, title: label };
    return { cents, element: button(attributes, () => this.#add(cents), chip(cents)) };
  });
  #deal;

  #onProblem;

  /**
   * @param {(command: string, event?: MouseEvent) => unknown} onCommand
   * @param {(message: string) => unknown} onProblem gets "" once the bet has been changed
   */
  constructor(onCommand, onProblem) {
    this.#onProblem = onProblem;
    this.#deal = control("next", "", (event) => onCommand("next", event));
    const clear = button("small", () => this.clear(), say("bet.clear"));
    const chips = h("div", "chips", ...this.#chips.map(({ element }) => element));
    this.element = h(
      "div",
      "bet-box",
      chips,
      h("div", "bet-entry", this.#input, clear, this.#deal),
    );
    this.#input.addEventListener("input", () => this.#changed());
    this.#input.addEventListener("keydown", (event) => {
      // The deal's letter counts only after an amount, so that "nan" is refused as a whole.
      const dealKey = event.key.toUpperCase() === keyFor("next") && /\d/.test(this.#input.value);
      if (event.key === "Escape") {
        this.clear();
        restFocus();
      } else if (event.key === keyFor("help")) onCommand("help");
      else if (event.key !== "Enter" && !dealKey) return;
      else if (!event.repeat) onCommand("next");
      event.preventDefault();
    });
  }

  /** As the player wrote it: reading it is the server's job. */
  get text() {
    return this.#input.value.trim() || typed(this.#usual);
  }

  /** @param {{usual: number, most: number}} limits */
  show({ usual, most }) {
    this.#usual = usual;
    this.#most = most;
    this.#input.placeholder = typed(usual);
    this.#refresh();
  }

  clear() {
    this.#input.value = "";
    this.#changed();
  }

  /** Typing anywhere on the table begins a bet. @param {string} text */
  begin(text) {
    this.#input.value = text;
    this.#input.focus();
    this.#changed();
  }

  /** @param {number} cents */
  #add(cents) {
    const total = (this.#cents() ?? 0) + cents;
    if (total > this.#most) return;
    this.#input.value = typed(total);
    sound.play("chip");
    this.#changed();
  }

  #changed() {
    this.#onProblem("");
    this.#refresh();
  }

  /** The field's amount, where it is plain enough to add chips to. */
  #cents() {
    const text = this.#input.value.trim();
    const plain = /^\d{1,12}([.,]\d\d?)?$/.test(text);
    return plain ? Math.round(Number(text.replace(",", ".")) * 100) : null;
  }

  #refresh() {
    const cents = this.#input.value.trim() ? this.#cents() : this.#usual;
    const label = say("command.deal", { bet: cents === null ? "" : money(cents) });
    relabel(this.#deal, label.trim());
    for (const each of this.#chips) {
      setLive(each.element, (this.#cents() ?? 0) + each.cents <= this.#most);
    }
  }
}

/** @param {number} cents */
function typed(cents) {
  return number(cents / 100, { useGrouping: false, minimumFractionDigits: cents % 100 ? 2 : 0 });
}
