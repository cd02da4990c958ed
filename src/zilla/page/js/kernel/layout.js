// The twin of the Python kernel, over the tables that Python builds: simulation/layout.py says
// what each number means. Both kernels give the same result for the same seed.
//
// A worker plays one chunk at a time, so the table, the shoe and the round each exist once, and
// each module copies what it imports into constants of its own. Browsers then compile every array's
// place and length into the code, which makes it much faster.

export const KINDS = 11;
export const ROW = 16;
export const ACE_CARD = 9;
export const MOST_HANDS = 4;
export const MOST_CARDS = 416;
export const SHOE_ROOM = MOST_CARDS + 160;
export const CARDS_AHEAD = 8;
export const TENTHS = 10;
export const DECK = 52;
export const DECK_PER_SCALE = 2;
export const MOST_COUNTS = 121;

export const STIFF = 0;
export const DOUBLED = 6;
export const BUST = 12;
export const DOUBLED_BUST = 13;
export const BLACKJACK = 15;
export const FINISHED_STATES = 16;
export const SPLIT = 16;
export const FIRST_DRAWING = 800;
const MOST_STATES = 1440;

export const SHORT_OF_MONEY = 0;
export const IN_FUNDS = 1;
export const OTHER_PLAYER = 2;
const PLAYERS = 3;

export const NET = 4;
export const NET_SQUARED = 5;
export const INSURANCE_NET = 6;
export const COLUMNS = 7;

/**
 * A typed array that is only read within its bounds, so a type checker need not doubt each entry.
 * @typedef {any} Numbers
 */

/** @param {number} length @returns {Numbers} */
export const wholeNumbers = (length) => new Int32Array(length);
/** @param {number} length @returns {Numbers} */
export const largeNumbers = (length) => new Float64Array(length);
/** @param {number} length @returns {Numbers} */
const states = (length) => new Uint16Array(length);

/** The fields keep their Python names. */
export const table = {
  shoe_size: 0,
  last_start: 0,
  boxes: 0,
  cards_shown: 0,
  plain: 0,
  one_card: 0,
  has_hole_card: 0,
  peeks: 0,
  next_state: states(MOST_STATES * ROW),
  opening: states(PLAYERS * MOST_HANDS * KINDS * ROW ** 2),
  stands_on_one: states(PLAYERS * KINDS ** 2),
  dealer_opening: states(KINDS ** 2),
  index: wholeNumbers(FIRST_DRAWING),
  below: states(FIRST_DRAWING),
  at_or_above: states(FIRST_DRAWING),
  net: wholeNumbers(FINISHED_STATES ** 2),
  insurance_net: wholeNumbers(FINISHED_STATES),
  needs_second: wholeNumbers(FINISHED_STATES),
  original_bets_only: 0,
  counts: 0,
  by_true_count: 0,
  tags: wholeNumbers(KINDS),
  first_count: 0,
  most_count: 0,
  insures: 0,
  insures_from: 0,
  bets: largeNumbers(MOST_COUNTS),
  min_bet: largeNumbers(1), // cents can outgrow 32 bits
  bet_step: 0,
};

/** @param {Record<string, number[]>} fields each as a flat list */
export function loadTable(fields) {
  /** @type {Record<string, Numbers>} */
  const target = table;
  for (const [name, numbers] of Object.entries(fields)) {
    if (typeof target[name] === "number") target[name] = Number(numbers[0]) | 0;
    else target[name].set(numbers);
  }
}
