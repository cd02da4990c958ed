// How large cards can be, and where they lie, in the room that the style sheets give a hand.

const HEIGHT = 1.4;
const LARGEST = 200;
// In card widths. The least steps still show the whole rank and suit of the card beneath.
const LEAST_STEP = 0.27;
const WIDEST_STEP = 0.72;
const ROW_STEP = 0.55;
/** A further row is worth it only if the cards gain this much. */
const ROW_PENALTY = 0.9;

/** @typedef {{width: number, height: number}} Room */

/** The width of a card, in pixels. @param {Room} room @param {number} count */
export function cardWidth({ width, height }, count) {
  let [best, bestScore] = [0, 0];
  for (const rows of [1, 2, 3, 4]) {
    const across = width / (1 + (Math.ceil(count / rows) - 1) * LEAST_STEP);
    const card = Math.min(LARGEST, across, height / (HEIGHT + (rows - 1) * ROW_STEP));
    const score = card * ROW_PENALTY ** rows;
    if (score > bestScore) [best, bestScore] = [card, score];
  }
  return Math.floor(best);
}

/**
 * Spreads cards of that width over as few rows as they need.
 * @param {Room} room
 * @param {number} count
 * @param {number} card
 */
export function spread(room, count, card) {
  const spare = Math.max(0, room.width - card);
  const rows = Math.ceil(count / (1 + Math.floor(spare / (card * LEAST_STEP || 1)))) || 1;
  const columns = Math.ceil(count / rows) || 1;
  const step = Math.min(card * WIDEST_STEP, spare / (columns - 1 || 1));
  return {
    width: card + (columns - 1) * step,
    height: card * (HEIGHT + (rows - 1) * ROW_STEP),
    places: Array.from({ length: count }, (_, index) => ({
      left: (index % columns) * step,
      top: Math.floor(index / columns) * card * ROW_STEP,
    })),
  };
}
