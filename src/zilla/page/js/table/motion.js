/** @import { Felt } from "./felt.js" */
/** @import { Pacer } from "./pacer.js" */

export const SLIDE = 300;

/** @param {Element} element */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The transform that puts an element's centre on another's. @param {Element} element @param {Element} target */
export function onto(element, target) {
  const [from, to] = [centre(element), centre(target)];
  return `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
}

/**
 * Makes a change to the felt, and glides whatever has a new place or size.
 * @param {Felt} felt
 * @param {Pacer} pacer
 * @param {() => void} change
 */
export async function glide(felt, pacer, change) {
  const parts = pacer.still ? [] : [...felt.element.querySelectorAll(".slot, .sum, .stake")];
  const places = parts.map((part) => ({ part, before: part.getBoundingClientRect() }));
  for (const part of parts) for (const running of part.getAnimations()) running.cancel();
  change();
  await Promise.all(
    places.map(({ part, before }) => {
      const after = part.getBoundingClientRect();
      const [x, y] = [before.left - after.left, before.top - after.top];
      const scale = part.matches(".slot") ? before.width / after.width : 1;
      if (!after.width || !before.width || (!x && !y && scale === 1)) return null;
      const start = { transform: `translate(${x}px, ${y}px) scale(${scale})` };
      return pacer.move(part, [start, { transform: "none" }], SLIDE);
    }),
  );
}
