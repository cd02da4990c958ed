// Lets the tests drive the page's kernel: a line of JSON in, a line of JSON out.

import { createInterface } from "node:readline";
import { Table } from "../../src/zilla/page/js/kernel/layout.js";
import { playChunk, playForMoney } from "../../src/zilla/page/js/kernel/loops.js";
import { Round } from "../../src/zilla/page/js/kernel/round.js";
import { Shoe } from "../../src/zilla/page/js/kernel/shoe.js";

let round;

const commands = {
  open(fields, { cards, generator }) {
    round = new Round(new Shoe(new Table(fields), cards, generator));
    return null;
  },
  session(bankroll, rounds) {
    const played = [];
    let balance = bankroll;
    round.end = round.table.shoeSize;
    while (played.length < rounds && balance >= round.table.minBet) {
      balance = playForMoney(round, balance);
      played.push([[...round.shoe.cards.subarray(round.start, round.end)], balance]);
    }
    return played;
  },
  play: (fields, chunk) => [...playChunk(new Table(fields), chunk)],
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...details] = JSON.parse(line);
  console.log(JSON.stringify(commands[name](...details)));
}
