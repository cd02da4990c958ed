// The shoe and its count, as in kernel/shoe.py.

/** @import { Numbers, Table } from "./layout.js" */
import { Generator, PICKS_PER_WORD } from "./generator.js";
import { CARDS_AHEAD, DECK, DECK_PER_SCALE } from "./layout.js";

export class Shoe {
  /** @param {Table} table @param {number[]} cards @param {number[]} generator its state */
  constructor(table, cards, generator) {
    this.table = table;
    this.generator = new Generator(generator, table.shoeSize);
    /** @type {Numbers} */
    this.cards = Int32Array.from(cards);
    /** @type {Numbers} */
    this.runningCount = new Int32Array(cards.length);
    this.shuffled = 0;
    this.dryAt = -1;
    this.discardsCount = 0;
  }

  shuffle() {
    this.shuffled = 0;
    this.dryAt = -1;
    this.runningCount[0] = this.table.firstCount;
    this.#shufflePast(this.table.lastStart);
  }

  /** Finds more cards for a round, and says where it begins now. @param {number} start */
  supplyCards(start) {
    const { table } = this;
    const dry = this.shuffled === table.shoeSize;
    if (dry) {
      this.shuffled = table.shoeSize - start;
      this.dryAt = this.shuffled;
      this.discardsCount = this.runningCount[start] - table.firstCount;
      for (let card = 0; card < this.shuffled; card++) swap(this.cards, card, start + card);
      this.#count(0);
    }
    this.#shufflePast(Math.max(this.shuffled, table.lastStart));
    return dry ? 0 : start;
  }

  /** The count between rounds, as an index into the bets and the tally. @param {number} dealt */
  countRow(dealt) {
    const { counts, byTrueCount, shoeSize, mostCount } = this.table;
    if (!counts) return 0;
    const divisor = byTrueCount ? shoeSize - dealt : DECK;
    const raised = this.runningCount[dealt] * DECK_PER_SCALE + mostCount * divisor;
    return Math.min((Math.max(raised, 0) / divisor) | 0, 2 * mostCount);
  }

  /**
   * Whether the count in mid-round is `index` or more. The hole card is not seen.
   * @param {number} index @param {number} dealt @param {number} holeAt
   */
  countReaches(index, dealt, holeAt) {
    const { table } = this;
    let running = this.runningCount[dealt];
    let unseen = table.shoeSize - dealt;
    if (dealt <= this.dryAt) {
      running += this.discardsCount;
      unseen = this.dryAt - dealt;
    }
    if (table.hasHoleCard) {
      running -= table.tags[this.cards[holeAt]];
      unseen += 1;
    }
    const divisor = table.byTrueCount ? Math.max(unseen, 1) : DECK;
    return running * DECK_PER_SCALE >= Math.imul(index, divisor);
  }

  /** @param {number} start */
  #shufflePast(start) {
    const { table, cards, generator, shuffled: begun } = this;
    const { picks } = generator;
    const depth = Math.min(start + CARDS_AHEAD * table.boxes, table.shoeSize);
    let place = begun;
    while (place < depth) {
      generator.pick(table.shoeSize - place);
      for (let n = 0; n < PICKS_PER_WORD; n++, place++) swap(cards, place, place + picks[n]);
    }
    this.shuffled = Math.min(place, table.shoeSize);
    if (table.counts) this.#count(begun);
  }

  /** @param {number} begin */
  #count(begin) {
    const { cards, runningCount, shuffled } = this;
    const { tags } = this.table;
    let count = runningCount[begin];
    for (let place = begin; place < shuffled; place++) {
      count += tags[cards[place]];
      runningCount[place + 1] = count;
    }
  }
}

/** @param {Numbers} cards @param {number} one @param {number} other */
function swap(cards, one, other) {
  const card = cards[one];
  cards[one] = cards[other];
  cards[other] = card;
}
