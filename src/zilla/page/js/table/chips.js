/** @import { Pacer } from "./pacer.js" */
import { CHIP_CENTS, chip } from "../../art/art.js";
import { h } from "../dom.js";
import { centre } from "./motion.js";

/** @typedef {{x: number, y: number}} Point */

const TALLEST_STACK = 5;
const TRAVEL = 420;

/** An amount as a stack of chips, the largest on top. @param {number} cents */
export function chipStack(cents) {
  const discs = [];
  let left = cents;
  for (const value of CHIP_CENTS.toReversed()) {
    for (; left >= value && discs.length < TALLEST_STACK; left -= value) discs.unshift(chip(value));
  }
  for (const [height, disc] of discs.entries()) disc.style.setProperty("--height", String(height));
  return h("span", "stack", ...discs);
}

/**
 * Slides chips from each point to the next, with a short rest at each on the way.
 * @param {Pacer} pacer
 * @param {Element} felt
 * @param {number} cents
 * @param {Point[]} path
 */
export async function slideChips(pacer, felt, cents, path) {
  const stack = chipStack(cents);
  stack.classList.add("travelling");
  if (!pacer.still) felt.append(stack);
  const home = centre(stack);
  const places = path.map(({ x, y }) => ({
    transform: `translate(${x - home.x}px, ${y - home.y}px)`,
  }));
  for (const [index, to] of places.slice(1).entries()) {
    Object.assign(stack.style, to);
    await pacer.move(stack, [places[index] ?? to, to], TRAVEL);
  }
  stack.remove();
}
