// Plays the server's steps on the felt: cards slide from the shoe, turn over, and are swept away.

/** @import { Frame, Step } from "../types.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Pacer } from "./pacer.js" */
import * as sound from "../sound.js";
import { cardSlot, part } from "./cards.js";

const SLIDE = 300;
const TURN = 220;
const DEALER_PAUSE = 480;
const READING_PAUSE = 800;
const FACE_DOWN = { transform: "rotateY(180deg)" };
const FACE_UP = { transform: "rotateY(0deg)" };

/**
 * Returns the announcements, such as a shuffle, which should stay on show.
 * @param {Felt} felt
 * @param {Pacer} pacer
 * @param {Step[]} steps
 * @param {(step: Step) => void} onShown
 */
export async function playSteps(felt, pacer, steps, onShown = () => {}) {
  /** @type {string[]} */
  const announcements = [];
  await pacer.run(async () => {
    for (const step of steps) {
      await animate(felt, pacer, step);
      felt.show(step.frame, [...announcements, step.announce].filter(Boolean));
      if (step.lasting) announcements.push(step.lasting);
      onShown(step);
      if (step.kind === "RoundEnded") sound.play(step.frame.tone);
      if (step.kind === "ShoeShuffled") await shuffle(felt, pacer);
      else if (step.announce && !step.lasting) await pacer.wait(READING_PAUSE);
    }
  });
  return announcements;
}

/** @param {Felt} felt @param {Pacer} pacer @param {Step} step */
async function animate(felt, pacer, step) {
  const { kind, frame } = step;
  if (!frame.hands[0]?.cards.length) await sweep(felt, pacer);
  if (kind === "BetPlaced") hear(pacer, "chip");
  else if (kind === "CardDealt") await deal(felt, pacer, step);
  else if (kind === "MoveMade") await rearrange(felt, pacer, frame);
  else if (kind === "DealerPeeked") await peek(felt, pacer);
  else if (kind === "HandSettled") await pacer.wait(260);
  else if (kind === "HoleCardTurned") {
    await pacer.wait(DEALER_PAUSE / 2);
    felt.showCards(frame);
    await turn(pacer, felt.dealerSlots[1]);
  }
}

/** @param {Felt} felt @param {Pacer} pacer @param {Step} step */
async function deal(felt, pacer, { hand, frame }) {
  const faceUp = hand !== null || frame.dealer.cards.at(-1) !== null;
  if (hand === null && faceUp && felt.dealerSlots.length) await pacer.wait(DEALER_PAUSE);
  const slot = cardSlot(null);
  if (hand === null) felt.dealerSlots.push(slot);
  else {
    const upToHere = frame.hands.slice(0, hand + 1).flatMap((each) => each.cards);
    felt.playerSlots.splice(upToHere.length - 1, 0, slot);
  }
  const makingRoom = rearrange(felt, pacer, frame);
  const from = felt.shoe.getBoundingClientRect();
  const to = part(slot, ".card").getBoundingClientRect();
  const x = from.left + from.width * 0.25 - to.left - to.width / 2;
  const y = from.top + from.height * 0.7 - to.top - to.height / 2;
  const inShoe = { transform: `translate(${x}px, ${y}px) rotate(50deg) scale(0.5)` };
  hear(pacer, "card");
  slot.classList.add("sliding");
  await Promise.all([makingRoom, pacer.move(part(slot, ".card"), [inShoe, {}], SLIDE)]);
  slot.classList.remove("sliding");
  if (faceUp) await turn(pacer, slot);
}

/** Shows the frame's cards, and glides those that have a new place. @param {Felt} felt @param {Pacer} pacer @param {Frame} frame */
async function rearrange(felt, pacer, frame) {
  const slots = [...felt.dealerSlots, ...felt.playerSlots].filter((slot) => slot.isConnected);
  const places = slots.map((slot) => ({ slot, before: slot.getBoundingClientRect() }));
  felt.showCards(frame);
  await Promise.all(
    places.map(({ slot, before }) => {
      const after = slot.getBoundingClientRect();
      const [x, y] = [before.left - after.left, before.top - after.top];
      const start = { transform: `translate(${x}px, ${y}px)` };
      return x || y ? pacer.move(part(slot, ".card"), [start, {}], SLIDE) : null;
    }),
  );
}

/** @param {Pacer} pacer @param {HTMLElement | undefined} slot */
async function turn(pacer, slot) {
  hear(pacer, "turn");
  if (slot) await pacer.move(part(slot, ".sides"), [FACE_DOWN, FACE_UP], TURN);
}

/** @param {Felt} felt @param {Pacer} pacer */
async function peek(felt, pacer) {
  const hole = felt.dealerSlots[1];
  const lifted = { transform: "translate(12%, -8%) rotate(7deg)" };
  if (hole) await pacer.move(part(hole, ".card"), [{}, lifted, lifted, {}], 700);
}

/** @param {Felt} felt @param {Pacer} pacer */
async function sweep(felt, pacer) {
  const away = { transform: "translate(-30vw, -12vh) rotate(-25deg)", opacity: 0 };
  const slots = [...felt.dealerSlots, ...felt.playerSlots];
  await Promise.all(slots.map((slot) => pacer.move(slot, [{}, away], SLIDE)));
}

/** @param {Felt} felt @param {Pacer} pacer */
async function shuffle(felt, pacer) {
  hear(pacer, "shuffle");
  const shakes = [0, -4, 4, -4, 4, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  await pacer.move(felt.shoe, shakes, READING_PAUSE);
}

/** @param {Pacer} pacer @param {Parameters<typeof sound.play>[0]} name */
function hear(pacer, name) {
  if (!pacer.instant) sound.play(name);
}
