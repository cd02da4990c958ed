/** Where the pips of the number cards sit on a 250 by 350 card. */

/** @typedef {[x: number, y: number]} Spot */

const LEFT = 92;
const CENTRE = 125;
const RIGHT = 158;
const TOP = 64;
const MIDDLE = 175;
const BOTTOM = 286;

/** @type {(...rows: number[]) => Spot[]} */
const sides = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);

/** @type {(...rows: number[]) => Spot[]} */
const centre = (...rows) => rows.map((y) => [CENTRE, y]);

/** @type {Record<string, Spot[]>} */
const LAYOUTS = {
  2: centre(TOP + 12, BOTTOM - 12),
  3: centre(TOP + 12, MIDDLE, BOTTOM - 12),
  4: sides(TOP, BOTTOM),
  5: [...sides(TOP, BOTTOM), ...centre(MIDDLE)],
  6: sides(TOP, MIDDLE, BOTTOM),
  7: [...sides(TOP, MIDDLE, BOTTOM), ...centre(119)],
  8: [...sides(TOP, MIDDLE, BOTTOM), ...centre(119, 231)],
  9: [...sides(TOP - 6, 132, 218, BOTTOM + 6), ...centre(MIDDLE)],
  T: [...sides(TOP - 6, 138, 212, BOTTOM + 6), ...centre(98, 252)],
};

/**
 * One SVG transform for each pip of a number card. Pips below the middle are inverted.
 * @param {string} rank "2" to "9", or "T".
 * @returns {string[]}
 */
export function pipTransforms(rank) {
  const spots = LAYOUTS[rank] ?? [];
  const scale = pipScale(spots.length);
  return spots.map(([x, y]) => `translate(${x} ${y}) scale(${y > MIDDLE ? -scale : scale})`);
}

/**
 * Pips are as large as their neighbours allow.
 * @param {number} count
 * @returns {number}
 */
function pipScale(count) {
  if (count <= 3) return 0.68;
  return count <= 8 ? 0.52 : 0.46;
}
