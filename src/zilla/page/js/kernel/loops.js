// The kernel's two ways in, as in kernel/loops.py: rounds by the million, and sessions.

/** @import { Numbers, Table } from "./layout.js" */
import { COLUMNS, INSURANCE_NET, MOST_HANDS, NET, NET_SQUARED, TENTHS } from "./layout.js";
import { Round } from "./round.js";
import { Shoe } from "./shoe.js";

/**
 * @typedef {object} Chunk a piece of a run, with a random stream of its own
 * @property {number[]} cards
 * @property {number[]} generator
 * @property {number[]} shape of the result: groups, counts and columns, or sessions and checkpoints
 * @property {number} rounds of a long run
 * @property {number} bankroll of each session, in cents
 * @property {number[]} checkpoints of each session; a long run has none
 */

const AMPLE_BETS = 2 * MOST_HANDS;

/** @param {Table} table @param {Chunk} chunk @returns {Float64Array} */
export function playChunk(table, { cards, generator, shape, rounds, bankroll, checkpoints }) {
  const round = new Round(new Shoe(table, cards, generator));
  const result = new Float64Array(shape.reduce((size, length) => size * length));
  const [parts = 0] = shape;
  const width = result.length / parts;
  let done = 0;
  for (let part = 0; part < parts; part++) {
    const numbers = result.subarray(part * width, (part + 1) * width);
    if (checkpoints.length) trackBalance(round, bankroll, checkpoints, numbers);
    const goal = Math.floor((rounds * (part + 1)) / parts);
    while (done < goal) done += tallyShoe(round, rounds - done, numbers);
  }
  return result;
}

/** @param {Round} round @param {number} mostRounds @param {Numbers} tally */
function tallyShoe(round, mostRounds, tally) {
  const { table, shoe } = round;
  shoe.shuffle();
  let done = 0;
  for (let start = 0; start <= table.lastStart && done < mostRounds; start = round.end) {
    const row = shoe.countRow(start) * COLUMNS;
    round.play(start, AMPLE_BETS, round.wantsInsurance(start));
    const net = round.net + round.insuranceNet;
    // Sign bits and no branches, since how a round ends cannot be predicted.
    const ending = 1 + (round.net >> 31) - ((0 - round.net) >> 31);
    tally[row + ending + (round.wonBlackjack ? 1 : 0)] += 1;
    tally[row + NET] += net;
    tally[row + NET_SQUARED] += net * net;
    tally[row + INSURANCE_NET] += round.insuranceNet;
    done++;
  }
  return done;
}

/**
 * One session, which begins with a new shoe.
 * @param {Round} round @param {number} bankroll @param {number[]} checkpoints @param {Numbers} balances
 */
function trackBalance(round, bankroll, checkpoints, balances) {
  let balance = bankroll;
  let done = 0;
  round.end = round.table.shoeSize;
  for (const [place, checkpoint] of checkpoints.entries()) {
    for (; done < checkpoint && balance >= round.table.minBet; done++) {
      balance = playForMoney(round, balance);
    }
    balances[place] = balance;
  }
}

/**
 * Plays the next round for what the count asks and the balance allows.
 * @param {Round} round @param {number} balance
 */
export function playForMoney(round, balance) {
  const { table, shoe } = round;
  let start = round.end;
  if (start > table.lastStart) {
    shoe.shuffle();
    start = 0;
  }
  let bet = table.bets[shoe.countRow(start)];
  if (bet > balance) bet = balance - (balance % table.betStep);
  const insured = round.wantsInsurance(start) && balance - bet >= bet / 2;
  const spare = balance - bet - (insured ? bet / 2 : 0);
  round.play(start, spare >= AMPLE_BETS * bet ? AMPLE_BETS : (spare / bet) | 0, insured);
  return balance + (round.net + round.insuranceNet) * (bet / TENTHS);
}
