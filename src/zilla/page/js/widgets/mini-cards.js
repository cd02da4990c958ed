/** @import { Card } from "../types.js" */
import { h } from "../dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** Cards small enough for a line of text. @param {Card[]} cards */
export function miniCards(cards) {
  const tiles = cards.map(({ code, name }) => {
    const [rank = "", suit = ""] = code;
    const attributes = { class: `mini suit-${suit}`, role: "img", "aria-label": name };
    // The selector keeps phones from drawing the suit as an emoji.
    return h("span", attributes, `${rank === "T" ? "10" : rank}${SYMBOLS[suit]}\ufe0e`);
  });
  return h("span", "minis", ...tiles);
}
