/** Cards, chips and the shoe, assembled from the files in sprites/. */

import { svg } from "../js/dom.js";
import { pipTransforms } from "./pips.js";

/** The chip denominations, smallest first. */
export const CHIP_CENTS = [50, 100, 500, 2500, 10000, 50000];

const SHEETS = [
  "cards",
  "chips",
  "court-parts",
  "glyphs",
  "jacks",
  "kings",
  "queens",
  "shoe",
  "tray",
];
const CARD_BOX = "0 0 250 350";
const HALF_TURN = "rotate(180 125 175)";
const TRAY_LAYERS = 26;
const RED = "#c4182b";
const INK = "#191a24";

/** Attaches the sprites to the page. Pictures stay blank until this resolves. */
export async function loadArt() {
  const drawings = await Promise.all(SHEETS.map(loadSheet));
  // Sized to nothing because display: none would switch off gradients and clip paths.
  const attributes = { class: "sprites", width: "0", height: "0", "aria-hidden": "true" };
  document.body.append(svg("svg", attributes, ...drawings));
}

/** @param {string} name */
async function loadSheet(name) {
  const response = await fetch(new URL(`sprites/${name}.svg`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  return sheet.querySelector("defs");
}

/**
 * @param {string} code Rank (2-9, T, J, Q, K, A) then suit (S, H, D, C), such as "TH".
 * @returns {SVGSVGElement}
 */
export function cardFace(code) {
  if (!/^[2-9TJQKA][SHDC]$/.test(code)) throw new RangeError(`Not a card: ${code}`);
  const [rank, suit] = [code.charAt(0), code.charAt(1)];
  const color = suit === "H" || suit === "D" ? RED : INK;
  return picture(CARD_BOX, [
    sprite("stock"),
    svg(
      "g",
      { color, fill: color },
      ...cardCentre(rank, suit),
      cornerIndex(rank, suit),
      svg("g", { transform: HALF_TURN }, cornerIndex(rank, suit)),
    ),
  ]);
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return picture(CARD_BOX, [sprite("back")]);
}

/**
 * @param {number} cents One of CHIP_CENTS.
 * @returns {SVGSVGElement}
 */
export function chip(cents) {
  if (!CHIP_CENTS.includes(cents)) throw new RangeError(`No chip is worth ${cents} cents`);
  return picture("0 0 100 100", [sprite(`chip-${cents}`, { transform: "translate(50 50)" })]);
}

/** @returns {SVGSVGElement} */
export function shoe() {
  return picture("0 0 200 150", [sprite("shoe")]);
}

/** @param {number} share how much of the shoe lies in it, from 0 to 1 */
export function discardTray(share) {
  const heights = Array.from({ length: Math.ceil(share * TRAY_LAYERS) }, (_, layer) => ({
    transform: `translate(0 ${layer * -2.3})`,
  }));
  const top = heights.slice(-1).map((height) => sprite("tray-top", height));
  const pile = heights.map((height) => sprite("tray-layer", height));
  return picture("0 0 100 120", [sprite("tray-back"), ...pile, ...top, sprite("tray-front")]);
}

/**
 * Stays left of x = 64, the strip that shows when cards overlap in a fan.
 * @param {string} rank
 * @param {string} suit
 * @returns {SVGGElement}
 */
function cornerIndex(rank, suit) {
  return svg(
    "g",
    {},
    sprite(`glyph-${rank}`, {
      transform: "translate(35 47)",
      fill: "none",
      stroke: "currentColor",
      "stroke-width": "10",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }),
    sprite(`suit-${suit}`, { transform: "translate(35 110) scale(0.45)" }),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 * @returns {Element[]}
 */
function cardCentre(rank, suit) {
  if (rank === "A") return [ace(suit)];
  if ("JQK".includes(rank)) return court(rank, suit);
  return pipTransforms(rank).map((transform) => sprite(`suit-${suit}`, { transform }));
}

/**
 * @param {string} suit
 * @returns {SVGElement}
 */
function ace(suit) {
  if (suit === "S") return sprite("ace-of-spades");
  return sprite(`suit-${suit}`, { transform: "translate(125 175) scale(1.2)" });
}

/**
 * Only the upper figure is drawn; a sash hides the seam with its inverted twin.
 * @param {string} rank
 * @param {string} suit
 * @returns {Element[]}
 */
function court(rank, suit) {
  /** @param {Record<string, string>} placement */
  const half = (placement) =>
    svg(
      "g",
      { "clip-path": "url(#art-court-half)", ...placement },
      sprite("court-backdrop"),
      sprite(`court-${rank}${suit}`, {
        stroke: INK,
        "stroke-width": "1.4",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
      }),
    );
  return [
    half({}),
    half({ transform: HALF_TURN }),
    sprite(`court-sash-${rank}`),
    sprite("court-frame"),
  ];
}

/**
 * A reference to a drawing in the sprite files.
 * @param {string} name The drawing's id without its "art-" prefix.
 * @param {Record<string, string>} attributes
 */
function sprite(name, attributes = {}) {
  return svg("use", { href: `#art-${name}`, ...attributes });
}

/**
 * A decorative picture: the page gives it a size and a text alternative.
 * @param {string} viewBox
 * @param {Element[]} children
 */
function picture(viewBox, children) {
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...children);
}
