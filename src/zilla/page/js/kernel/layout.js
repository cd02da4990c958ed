// The twin of the Python kernel, over the tables that Python builds: simulation/layout.py says
// what each number means. Both kernels give the same result for the same seed.

export const KINDS = 11;
export const ACE_CARD = 9;
export const MOST_HANDS = 4;
export const CARDS_AHEAD = 8;
export const TENTHS = 10;
export const DECK = 52;
export const DECK_PER_SCALE = 2;

export const STIFF = 0;
export const DOUBLED = 6;
export const BUST = 12;
export const DOUBLED_BUST = 13;
export const BLACKJACK = 15;
export const FINISHED_STATES = 16;
export const SPLIT = 16;
export const FIRST_DRAWING = 800;
export const MOST_STATES = 1440;

export const SHORT_OF_MONEY = 0;
export const IN_FUNDS = 1;
export const OTHER_PLAYER = 2;

export const NET = 4;
export const NET_SQUARED = 5;
export const INSURANCE_NET = 6;
export const COLUMNS = 7;

/**
 * A typed array that is only read within its bounds, so a type checker need not doubt each entry.
 * @typedef {any} Numbers
 * @typedef {Record<string, number[]>} Fields each field of the table, as a flat list
 */

export class Table {
  /** @param {Fields} fields */
  constructor(fields) {
    /** @param {string} name @returns {Numbers} */
    const list = (name) => Int32Array.from(fields[name] ?? []);
    /** @param {string} name @returns {number} */
    const whole = (name) => list(name)[0];
    this.shoeSize = whole("shoe_size");
    this.lastStart = whole("last_start");
    this.boxes = whole("boxes");
    this.cardsShown = whole("cards_shown");
    this.oneCard = whole("one_card");
    this.hasHoleCard = whole("has_hole_card");
    this.peeks = whole("peeks");
    this.nextState = list("next_state");
    this.opening = list("opening");
    this.standsOnOne = list("stands_on_one");
    this.dealerOpening = list("dealer_opening");
    this.index = list("index");
    this.below = list("below");
    this.atOrAbove = list("at_or_above");
    this.net = list("net");
    this.insuranceNet = list("insurance_net");
    this.needsSecond = list("needs_second");
    this.originalBetsOnly = whole("original_bets_only");
    this.counts = whole("counts");
    this.byTrueCount = whole("by_true_count");
    this.tags = list("tags");
    this.firstCount = whole("first_count");
    this.mostCount = whole("most_count");
    this.insures = whole("insures");
    this.insuresFrom = whole("insures_from");
    // Cents can outgrow 32 bits.
    /** @type {Numbers} */
    this.bets = Float64Array.from(fields.bets ?? []);
    this.minBet = Number(fields.min_bet);
    this.betStep = whole("bet_step");
  }
}
