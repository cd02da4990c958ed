// One round, as in kernel/round.py and kernel/boxes.py. Every move and payout is looked up.

/** @import { Shoe } from "./shoe.js" */
import {
  ACE_CARD,
  BLACKJACK,
  BUST,
  DOUBLED,
  DOUBLED_BUST,
  FINISHED_STATES,
  FIRST_DRAWING,
  IN_FUNDS,
  KINDS,
  MOST_HANDS,
  MOST_STATES,
  OTHER_PLAYER,
  SHORT_OF_MONEY,
  SPLIT,
  STIFF,
} from "./layout.js";

/** One object plays every round and holds the latest, since making one each time is slow. */
export class Round {
  /** @param {Shoe} shoe */
  constructor(shoe) {
    this.shoe = shoe;
    this.table = shoe.table;
    this.start = 0;
    this.end = 0;
    this.up = 0;
    this.live = false;
    this.needsSecond = false;
    this.net = 0;
    this.insuranceNet = 0;
    this.wonBlackjack = false;
  }

  /** @param {number} start */
  wantsInsurance(start) {
    const { table, shoe } = this;
    if (!table.insures || shoe.cards[start + table.boxes] !== ACE_CARD) return false;
    const holeAt = start + table.cardsShown;
    return shoe.countReaches(table.insuresFrom, holeAt + table.hasHoleCard, holeAt);
  }

  /** @param {number} start @param {number} spareBets @param {boolean} insured */
  play(start, spareBets, insured) {
    const { table, shoe } = this;
    this.start = start;
    for (;;) {
      this.#read(spareBets, insured);
      if (this.end <= shoe.shuffled) return;
      if (this.start === 0 && shoe.shuffled === table.shoeSize) break;
      this.start = shoe.supplyCards(this.start);
    }
    // Every card is on the table, so the round is void.
    this.end = table.shoeSize;
    this.net = 0;
    this.insuranceNet = 0;
    this.wonBlackjack = false;
  }

  /** @param {number} spareBets @param {boolean} insured */
  #read(spareBets, insured) {
    const { table, start } = this;
    const { cards } = this.shoe;
    const ours = table.boxes - 1;
    const holeAt = start + table.cardsShown;
    this.up = cards[start + table.boxes];
    this.end = holeAt + table.hasHoleCard;
    this.live = false;
    this.needsSecond = insured;

    let hands = STIFF;
    let dealer = BLACKJACK;
    if (table.peeks && table.dealerOpening[this.up * KINDS + cards[holeAt]] === BLACKJACK) {
      const hand = this.#opening(IN_FUNDS, 0, cards[start + ours], cards[holeAt - 1]);
      if (hand === BLACKJACK) hands = hand;
    } else {
      const player = spareBets > 0 ? IN_FUNDS : SHORT_OF_MONEY;
      for (let box = 0; box <= ours; box++) {
        hands = this.#playBox(box, box < ours ? OTHER_PLAYER : player, spareBets);
      }
      dealer = this.#playDealer(holeAt);
    }
    this.net = this.#settle(hands, dealer);
    this.insuranceNet = insured ? table.insuranceNet[dealer] : 0;
    this.wonBlackjack = hands === BLACKJACK && dealer !== BLACKJACK;
  }

  /**
   * @param {number} box @param {number} player @param {number} spareBets
   * @returns {number} a finished state; after a split, a 1 and then each hand's state, as digits
   */
  #playBox(box, player, spareBets) {
    const { table, start } = this;
    const { cards } = this.shoe;
    const first = cards[start + box];
    let hand = STIFF;
    if (!table.oneCard || !table.standsOnOne[(player * KINDS + this.up) * KINDS + first]) {
      const second = cards[table.oneCard ? this.end++ : start + table.boxes + 1 + box];
      hand = this.#playHand(this.#opening(player, 0, first, second));
      if (hand === SPLIT) return this.#playSplit(first, player, spareBets);
    }
    if (hand < BUST) this.live = true;
    else if (table.needsSecond[hand]) this.needsSecond = true;
    return hand;
  }

  /** @param {number} paired @param {number} player @param {number} spareBets */
  #playSplit(paired, player, spareBets) {
    let splits = 1;
    let spare = spareBets - 1;
    let hands = 1;
    for (let finished = 0; finished <= splits; ) {
      const who = spare <= 0 && player !== OTHER_PLAYER ? SHORT_OF_MONEY : player;
      const second = this.shoe.cards[this.end++];
      const hand = this.#playHand(this.#opening(who, splits, paired, second));
      if (hand === SPLIT) {
        splits++;
        spare--;
        continue;
      }
      if ((hand >= DOUBLED && hand < BUST) || hand === DOUBLED_BUST) spare--;
      if (hand < BUST) this.live = true;
      hands = hands * FINISHED_STATES + hand;
      finished++;
    }
    if (this.table.originalBetsOnly) this.needsSecond = true;
    return hands;
  }

  /** Plays on until the hand is finished, or is to be split. @param {number} opening */
  #playHand(opening) {
    const { table, shoe } = this;
    let state = this.#draw(opening);
    while (state > SPLIT) {
      const high = shoe.countReaches(table.index[state], this.end, this.start + table.cardsShown);
      state = this.#draw(high ? table.atOrAbove[state] : table.below[state]);
    }
    return state;
  }

  /** Cards that the dealer would not have drawn stay in the shoe. @param {number} holeAt */
  #playDealer(holeAt) {
    const { table, end } = this;
    const second = this.shoe.cards[table.hasHoleCard ? holeAt : this.end++];
    const dealer = this.#draw(table.dealerOpening[this.up * KINDS + second]);
    if (!this.live) this.end = this.needsSecond && !table.hasHoleCard ? end + 1 : end;
    return dealer;
  }

  /** @param {number} from a state @returns {number} the first that takes no card */
  #draw(from) {
    const { nextState } = this.table;
    const { cards } = this.shoe;
    let state = from;
    let { end } = this;
    while (state >= FIRST_DRAWING) state = nextState[cards[end++] * MOST_STATES + state];
    this.end = end;
    return state;
  }

  /**
   * @param {number} player @param {number} splits @param {number} first @param {number} second
   * @returns {number}
   */
  #opening(player, splits, first, second) {
    const against = (player * MOST_HANDS + splits) * KINDS + this.up;
    return this.table.opening[(against * KINDS + first) * KINDS + second];
  }

  /** @param {number} hands @param {number} dealer @returns {number} */
  #settle(hands, dealer) {
    const { net, originalBetsOnly } = this.table;
    if (hands < FINISHED_STATES) return net[hands * FINISHED_STATES + dealer];
    if (originalBetsOnly && dealer === BLACKJACK) return net[STIFF * FINISHED_STATES + dealer];
    let sum = 0;
    for (let rest = hands; rest > 1; rest = (rest / FINISHED_STATES) | 0) {
      sum += net[(rest % FINISHED_STATES) * FINISHED_STATES + dealer];
    }
    return sum;
  }
}
