// Lets the tests drive the page's kernel: a line of JSON in, a line of JSON out.

import { createInterface } from "node:readline";
import { loadTable, table } from "../../src/zilla/page/js/kernel/layout.js";
import { playChunk, playForMoney } from "../../src/zilla/page/js/kernel/loops.js";
import { latestRound as round } from "../../src/zilla/page/js/kernel/round.js";
import { loadShoe, theShoe as shoe } from "../../src/zilla/page/js/kernel/shoe.js";

const commands = {
  open(fields, { cards, generator }) {
    loadTable(fields);
    loadShoe(cards, generator);
    return null;
  },
  session(bankroll, rounds) {
    const played = [];
    let balance = bankroll;
    round.end = table.shoe_size;
    while (played.length < rounds && balance >= table.min_bet[0]) {
      balance = playForMoney(balance);
      played.push([[...shoe.cards.subarray(round.start, round.end)], balance]);
    }
    return played;
  },
  play(fields, chunk) {
    loadTable(fields);
    return [...playChunk(chunk)];
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...details] = JSON.parse(line);
  console.log(JSON.stringify(commands[name](...details)));
}
