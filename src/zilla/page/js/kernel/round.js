// One round, as in kernel/round.py and kernel/boxes.py. Every move and payout is looked up.

import * as layout from "./layout.js";
import * as shoeModule from "./shoe.js";

const { ACE_CARD, FIRST_DRAWING, KINDS, MOST_HANDS, ROW, table } = layout;
const { BLACKJACK, BUST, DOUBLED, DOUBLED_BUST, FINISHED_STATES, SPLIT, STIFF } = layout;
const { IN_FUNDS, OTHER_PLAYER, SHORT_OF_MONEY } = layout;
const { countReaches, supplyCards, theShoe: shoe } = shoeModule;
const { cards } = shoe;

// Yes and no are 1 and 0 here, so that they can be reckoned with where a branch would be guessed
// wrong too often.
const round = {
  start: 0,
  end: 0,
  up: 0,
  live: 0,
  needsSecond: 0,
  net: 0,
  insuranceNet: 0,
  wonBlackjack: 0,
};
export const latestRound = round;

/** @param {number} start */
export function wantsInsurance(start) {
  if (!table.insures || cards[start + table.boxes] !== ACE_CARD) return false;
  const holeAt = start + table.cards_shown;
  return countReaches(table.insures_from, holeAt + table.has_hole_card, holeAt);
}

/** @param {number} start @param {number} spareBets @param {boolean} insured */
export function playRound(start, spareBets, insured) {
  round.start = start;
  const isPlain = table.plain && spareBets > 0 && !insured && readPlainRound(start);
  if (!isPlain || round.end > shoe.shuffled) playAnyRound(spareBets, insured);
}

/** A short cut for most rounds at one box. It gives up on a split. @param {number} start */
const readPlainRound = (start) => {
  round.up = cards[start + 1];
  round.end = start + 3 + table.has_hole_card;
  let hand = opening(IN_FUNDS, 0, cards[start], cards[start + 2]);
  let dealer = table.dealer_opening[round.up * KINDS + cards[start + 3]];
  if (table.peeks && dealer === BLACKJACK) {
    if (hand !== BLACKJACK) hand = STIFF;
  } else {
    hand = playHand(hand);
    if (hand === SPLIT) return false;
    round.live = under(hand, BUST);
    round.needsSecond = table.needs_second[hand];
    dealer = playDealer(start + 3);
  }
  round.net = table.net[hand * FINISHED_STATES + dealer];
  round.insuranceNet = 0;
  round.wonBlackjack = under(hand ^ BLACKJACK, 1) & under(dealer, BLACKJACK);
  return true;
};

/** @param {number} spareBets @param {boolean} insured */
const playAnyRound = (spareBets, insured) => {
  for (;;) {
    readRound(spareBets, insured);
    if (round.end <= shoe.shuffled) return;
    if (round.start === 0 && shoe.shuffled === table.shoe_size) break;
    round.start = supplyCards(round.start);
  }
  // Every card is on the table, so the round is void.
  round.end = table.shoe_size;
  round.net = 0;
  round.insuranceNet = 0;
  round.wonBlackjack = 0;
};

/** @param {number} spareBets @param {boolean} insured */
const readRound = (spareBets, insured) => {
  const ours = table.boxes - 1;
  const holeAt = round.start + table.cards_shown;
  round.up = cards[round.start + table.boxes];
  round.end = holeAt + table.has_hole_card;
  round.live = 0;
  round.needsSecond = insured ? 1 : 0;

  let hands = STIFF;
  let dealer = BLACKJACK;
  if (table.peeks && table.dealer_opening[round.up * KINDS + cards[holeAt]] === BLACKJACK) {
    const hand = opening(IN_FUNDS, 0, cards[round.start + ours], cards[holeAt - 1]);
    if (hand === BLACKJACK) hands = hand;
  } else {
    const player = spareBets > 0 ? IN_FUNDS : SHORT_OF_MONEY;
    for (let box = 0; box <= ours; box++) {
      hands = playBox(box, box < ours ? OTHER_PLAYER : player, spareBets);
    }
    dealer = playDealer(holeAt);
  }
  round.net =
    hands < FINISHED_STATES ? table.net[hands * FINISHED_STATES + dealer] : splitNet(hands, dealer);
  round.insuranceNet = insured ? table.insurance_net[dealer] : 0;
  round.wonBlackjack = under(hands ^ BLACKJACK, 1) & under(dealer, BLACKJACK);
};

/**
 * @param {number} box @param {number} player @param {number} spareBets
 * @returns {number} a finished state; after a split, a 1 and then each hand's state, as digits
 */
const playBox = (box, player, spareBets) => {
  const first = cards[round.start + box];
  let hand = STIFF;
  if (!table.one_card || !table.stands_on_one[(player * KINDS + round.up) * KINDS + first]) {
    const second = cards[table.one_card ? round.end++ : round.start + table.boxes + 1 + box];
    hand = playHand(opening(player, 0, first, second));
    if (hand === SPLIT) return playSplit(first, player, spareBets);
  }
  round.live |= under(hand, BUST);
  round.needsSecond |= table.needs_second[hand];
  return hand;
};

/** @param {number} paired @param {number} player @param {number} spareBets */
const playSplit = (paired, player, spareBets) => {
  let splits = 1;
  let spare = spareBets - 1;
  let hands = 1;
  for (let finished = 0; finished <= splits; ) {
    const who = spare <= 0 && player !== OTHER_PLAYER ? SHORT_OF_MONEY : player;
    const hand = playHand(opening(who, splits, paired, cards[round.end++]));
    if (hand === SPLIT) {
      splits++;
      spare--;
      continue;
    }
    if ((hand >= DOUBLED && hand < BUST) || hand === DOUBLED_BUST) spare--;
    round.live |= under(hand, BUST);
    hands = hands * FINISHED_STATES + hand;
    finished++;
  }
  round.needsSecond |= table.original_bets_only;
  return hands;
};

/** Plays on until the hand is finished, or is to be split. @param {number} from a state */
const playHand = (from) => {
  let state = from;
  for (;;) {
    state = draw(state);
    if (state <= SPLIT) return state;
    const high = countReaches(table.index[state], round.end, round.start + table.cards_shown);
    state = high ? table.at_or_above[state] : table.below[state];
  }
};

/** Cards that the dealer would not have drawn stay in the shoe. @param {number} holeAt */
const playDealer = (holeAt) => {
  const cutShort = round.end + (table.has_hole_card ? 0 : round.needsSecond);
  const second = cards[table.has_hole_card ? holeAt : round.end++];
  const dealer = draw(table.dealer_opening[round.up * KINDS + second]);
  round.end = cutShort + ((round.end - cutShort) & (0 - round.live));
  return dealer;
};

/** Looks at two cards in one go; a hand ignores those it does not take. @param {number} from */
const draw = (from) => {
  let state = from;
  let end = round.end;
  do {
    const next = table.next_state[(Math.imul(state, ROW) + cards[end]) | 0];
    const last = table.next_state[(Math.imul(next, ROW) + cards[(end + 1) | 0]) | 0];
    end = (end + under(FIRST_DRAWING - 1, state) + under(FIRST_DRAWING - 1, next)) | 0;
    state = last;
  } while (state >= FIRST_DRAWING);
  round.end = end;
  return state;
};

/**
 * @param {number} player @param {number} splits @param {number} first @param {number} second
 * @returns {number}
 */
const opening = (player, splits, first, second) => {
  const against = (player * MOST_HANDS + splits) * KINDS + round.up;
  return table.opening[(against * ROW + first) * ROW + second];
};

/** @param {number} hands @param {number} dealer @returns {number} */
const splitNet = (hands, dealer) => {
  const limited = table.original_bets_only && dealer === BLACKJACK;
  if (limited) return table.net[STIFF * FINISHED_STATES + dealer];
  let net = 0;
  for (let rest = hands; rest > 1; rest = (rest / FINISHED_STATES) | 0) {
    net += table.net[(rest % FINISHED_STATES) * FINISHED_STATES + dealer];
  }
  return net;
};

/** @param {number} number @param {number} limit */
const under = (number, limit) => (number - limit) >>> 31;
