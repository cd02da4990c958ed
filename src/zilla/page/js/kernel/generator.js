// Random words, and exactly uniform picks made from them, as in kernel/generator.py.
// A 64-bit word is held as two halves of 32 bits, since BigInt is far too slow.

/** @import { Numbers } from "./layout.js" */

export const PICKS_PER_WORD = 6;

export class Generator {
  /** @param {number[]} halves of the four words of state, each low half first @param {number} cards */
  constructor(halves, cards) {
    /** @type {Numbers} */
    this.state = Int32Array.from(halves);
    /** @type {Numbers} */
    this.picks = new Int32Array(PICKS_PER_WORD);
    this.high = 0;
    this.low = 0;
    const surplus = BigUint64Array.from({ length: cards + 1 }, (_, left) => 2n ** 64n % ways(left));
    /** @type {Numbers} */
    this.surplus = new Uint32Array(surplus.buffer);
  }

  /** Fills `picks` from `left` cards, then from one fewer and so on. @param {number} left */
  pick(left) {
    const { picks, surplus } = this;
    for (;;) {
      this.nextWord();
      // In three parts, so that each product with the number of cards fits 31 bits.
      let top = this.high >>> 12;
      let middle = ((this.high & 0xfff) << 10) | (this.low >>> 22);
      let bottom = this.low & 0x3fffff;
      for (let n = 0; n < PICKS_PER_WORD; n++) {
        const choices = Math.max(left - n, 1);
        bottom = Math.imul(bottom, choices);
        middle = (Math.imul(middle, choices) + (bottom >> 22)) | 0;
        top = (Math.imul(top, choices) + (middle >> 22)) | 0;
        picks[n] = top >> 20;
        top &= 0xfffff;
        middle &= 0x3fffff;
        bottom &= 0x3fffff;
      }
      // What remains of the word tells whether it is one of the few that favour some picks.
      const high = ((top << 12) | (middle >> 10)) >>> 0;
      if (high > surplus[2 * left + 1]) return;
      const low = ((middle << 22) | bottom) >>> 0;
      if (high === surplus[2 * left + 1] && low >= surplus[2 * left]) return;
    }
  }

  /** One step of xoshiro256++, by David Blackman and Sebastiano Vigna, into `high` and `low`. */
  nextWord() {
    const { state } = this;
    const aLow = state[0];
    const aHigh = state[1];
    const bLow = state[2];
    const bHigh = state[3];
    const sumLow = (aLow + state[6]) | 0;
    const sumHigh = (aHigh + state[7] + carry(aLow, state[6], sumLow)) | 0;
    const turnedLow = (sumLow << 23) | (sumHigh >>> 9);
    const turnedHigh = (sumHigh << 23) | (sumLow >>> 9);
    this.low = (turnedLow + aLow) | 0;
    this.high = (turnedHigh + aHigh + carry(turnedLow, aLow, this.low)) | 0;

    const cLow = state[4] ^ aLow;
    const cHigh = state[5] ^ aHigh;
    const dLow = state[6] ^ bLow;
    const dHigh = state[7] ^ bHigh;
    state[0] = aLow ^ dLow;
    state[1] = aHigh ^ dHigh;
    state[2] = bLow ^ cLow;
    state[3] = bHigh ^ cHigh;
    state[4] = cLow ^ (bLow << 17);
    state[5] = cHigh ^ ((bHigh << 17) | (bLow >>> 15));
    state[6] = (dHigh << 13) | (dLow >>> 19);
    state[7] = (dLow << 13) | (dHigh >>> 19);
  }
}

/** Out of the addition of two halves. @param {number} a @param {number} b @param {number} sum */
function carry(a, b, sum) {
  return ((a & b) | ((a | b) & ~sum)) >>> 31;
}

/** That one word's picks can fall. @param {number} left */
function ways(left) {
  let product = 1n;
  for (let n = 0; n < PICKS_PER_WORD; n++) product *= BigInt(Math.max(left - n, 1));
  return product;
}
