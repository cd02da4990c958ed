/** @import { Room } from "./fit.js" */
import { fill, h } from "../dom.js";
import { spread } from "./fit.js";

/** One hand on the cloth, the dealer's too: a fan of cards, its total, and a place for its stake. */
export class HandPlace {
  fan = h("div", "fan");
  stake = h("div", "stake");
  #total = h("div", "sum");

  /** @param {"dealer" | "player"} whose */
  constructor(whose) {
    const foot = h("div", "foot", this.#total, this.stake);
    this.element = h("div", { class: `hand ${whose}`, role: "group" }, this.fan, foot);
  }

  get slots() {
    return /** @type {HTMLElement[]} */ ([...this.fan.children]);
  }

  /** @param {HTMLElement[]} slots */
  hold(slots) {
    const held = this.slots;
    const same = held.length === slots.length && slots.every((slot, i) => held[i] === slot);
    if (!same) fill(this.fan, ...slots);
  }

  /** @param {string} name @param {{total: string, bust: boolean}} hand */
  showTotal(name, { total, bust }) {
    const figure = total && h("b", {}, total);
    const pill = h("span", "total", h("span", "name", name), " ", figure);
    pill.classList.toggle("worded", /^\D/.test(total));
    this.element.classList.toggle("bust", bust);
    fill(this.#total, pill);
  }

  /** All that the fan could take up. @returns {Room} */
  room() {
    Object.assign(this.fan.style, { width: "100vmax", height: "100vmax" });
    return { width: this.fan.offsetWidth, height: this.fan.offsetHeight };
  }

  /** @param {Room} room @param {number} card its width @param {number} least the fan's least height */
  lay(room, card, least = 0) {
    const { slots } = this;
    const { width, height, places } = spread(room, slots.length, card);
    this.element.style.setProperty("--card", `${card}px`);
    Object.assign(this.fan.style, { width: `${width}px`, height: `${Math.max(height, least)}px` });
    for (const [index, { left, top }] of places.entries()) {
      Object.assign(slots[index]?.style ?? {}, { left: `${left}px`, top: `${top}px` });
    }
  }
}
