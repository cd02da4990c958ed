/** @import { Card, FeltPrint, Frame, Hand } from "../types.js" */
import { shoe } from "../../art/art.js";
import { fill, h, paragraphs } from "../dom.js";
import { number, say } from "../words.js";
import { cardSlot, showCard } from "./cards.js";
import { chipStack } from "./chips.js";
import { feltPrint } from "./felt-print.js";

/** Draws a frame. It works nothing out, and moves nothing: see dealing.js for that. */
export class Felt {
  shoe = shoe();
  /** @type {HTMLElement[]} */
  dealerSlots = [];
  /** @type {HTMLElement[]} those of all the player's hands, from left to right */
  playerSlots = [];
  /** Where the coach speaks. */
  aside = h("div", { class: "aside", "aria-live": "polite" });
  /** The page's own note, under the table's. */
  remark = h("p", { class: "remark", "aria-live": "polite" });
  /** The page's own corner. */
  corner = h("div", "corner");

  #dealerFan = h("div", "fan");
  #dealerTotal = h("div", "foot");
  #hands = h("div", "hands");
  #print = h("div", "print");
  #messages = h("div", "messages");
  #limits = h("p", "limits");
  #cardsLeft = h("b", { id: "cards-left" });

  constructor() {
    const dealer = h("div", { class: "hand dealer", role: "group" }, this.#dealerFan);
    dealer.ariaLabel = say("stat.dealer");
    dealer.append(this.#dealerTotal);
    const left = h("p", { title: say("stat.cards_left") }, `${say("stat.shoe")} `, this.#cardsLeft);
    const plate = h("div", "plate", this.#messages, this.remark);
    this.corner.append(this.#limits);
    const cloth = h("div", "cloth", this.corner, dealer, h("div", "shoe", this.shoe, left));
    cloth.append(h("div", "middle", this.#print, plate, this.aside), this.#hands);
    this.element = h("div", "felt", cloth);
  }

  /** @param {FeltPrint} print */
  showPrint(print) {
    fill(this.#print, feltPrint(print.lines));
    this.#limits.textContent = print.limits;
  }

  /** @param {Frame} frame @param {string[]} announcements */
  show(frame, announcements = []) {
    this.showCards(frame);
    this.showFigures(frame, announcements);
  }

  /** Only the cards: totals and results wait until these have come to rest. @param {Frame} frame */
  showCards(frame) {
    reuse(this.dealerSlots, frame.dealer.cards);
    reuse(
      this.playerSlots,
      frame.hands.flatMap((hand) => hand.cards),
    );
    arrange(this.#dealerFan, this.dealerSlots);
    while (this.#hands.children.length > frame.hands.length) this.#hands.lastChild?.remove();
    while (this.#hands.children.length < frame.hands.length) {
      this.#hands.append(h("div", { role: "group" }, h("div", "fan"), h("div", "foot")));
    }
    this.element.dataset.hands = String(frame.hands.length);
    const slots = [...this.playerSlots];
    for (const [index, hand] of frame.hands.entries()) {
      const place = /** @type {HTMLElement} */ (this.#hands.children[index]);
      place.classList.add("hand", "player");
      place.style.setProperty("--cards", String(hand.cards.length));
      arrange(/** @type {Element} */ (place.firstChild), slots.splice(0, hand.cards.length));
    }
  }

  /** @param {Frame} frame @param {string[]} announcements */
  showFigures(frame, announcements) {
    fill(this.#dealerTotal, totalPill(say("stat.dealer"), frame.dealer));
    for (const [index, hand] of frame.hands.entries()) this.#showHand(frame, hand, index);
    this.#cardsLeft.textContent = number(frame.cardsLeft);
    fill(
      this.#messages,
      frame.result && h("p", `result ${frame.tone}`, frame.result),
      frame.question && h("p", "question", frame.question),
      ...paragraphs([...new Set([...announcements, ...frame.notes])], "note"),
    );
  }

  /** @param {Frame} frame @param {Hand} hand @param {number} index */
  #showHand(frame, hand, index) {
    const split = frame.hands.length > 1;
    const name = split ? say("stat.hand", { hand: index + 1 }) : say("stat.player");
    const place = /** @type {HTMLElement} */ (this.#hands.children[index]);
    const marked = split && hand.active;
    place.ariaLabel = marked ? `${name}, ${say("stat.in_play")}` : name;
    place.classList.toggle("active", marked);
    const outcome = h("span", "outcome", hand.outcome);
    const net = hand.net && h("span", "net", hand.net);
    const insurance = index === 0 && frame.insurance;
    fill(
      /** @type {Element} */ (place.lastChild),
      totalPill(name, hand),
      hand.stake && h("span", "stake", chipStack(hand.cents), hand.stake),
      split && hand.outcome && h("span", `verdict ${hand.tone}`, outcome, " ", net),
      insurance && h("span", "insured", `${say("stat.insurance")} ${insurance}`),
    );
  }
}

/** @param {string} name @param {{total: string, bust: boolean}} hand */
function totalPill(name, { total, bust }) {
  const label = h("span", "name", name);
  return h("span", bust ? "total bust" : "total", label, " ", total && h("b", {}, total));
}

/** Makes the slots show these cards, keeping those that exist. @param {HTMLElement[]} slots @param {(Card | null)[]} cards */
function reuse(slots, cards) {
  slots.splice(cards.length);
  for (const [index, card] of cards.entries()) {
    slots[index] ??= cardSlot(card);
    showCard(slots[index], card);
  }
}

/** @param {Element} fan @param {HTMLElement[]} slots */
function arrange(fan, slots) {
  const same = fan.children.length === slots.length && slots.every((s, i) => fan.children[i] === s);
  if (!same) fill(fan, ...slots);
}
