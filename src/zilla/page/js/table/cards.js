/** @import { Card } from "../types.js" */
import { cardBack, cardFace } from "../../art/art.js";
import { fill, h } from "../dom.js";
import { say } from "../words.js";

/** A card's place in a fan, with the card in it. @param {Card | null} card null is face down */
export function cardSlot(card) {
  const sides = h("div", "sides", h("div", "back", cardBack()), h("div", "face"));
  const slot = h("div", { class: "slot", role: "img" }, h("div", "card", sides));
  showCard(slot, card);
  return slot;
}

/** Makes the slots show these cards, keeping those that exist. @param {HTMLElement[]} slots @param {(Card | null)[]} cards */
export function showCards(slots, cards) {
  slots.splice(cards.length);
  for (const [index, card] of cards.entries()) {
    slots[index] ??= cardSlot(card);
    showCard(slots[index], card);
  }
}

/** @param {HTMLElement} slot @param {Card | null} card */
function showCard(slot, card) {
  const code = card?.code ?? "";
  if (slot.dataset.card === code) return;
  slot.dataset.card = code;
  slot.ariaLabel = card?.name ?? say("stat.hole");
  fill(part(slot, ".face"), card && cardFace(code));
}

/** @param {HTMLElement} slot @param {".card" | ".sides" | ".face"} selector */
export function part(slot, selector) {
  return /** @type {HTMLElement} */ (slot.querySelector(selector));
}
