import { CHIP_CENTS, chip } from "../../art/art.js";
import { h } from "../dom.js";

const TALLEST_STACK = 5;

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
