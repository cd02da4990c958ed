import { h } from "../dom.js";

/** The discard tray, to be judged by eye. @param {{share: number, decks: number, description: string}} seen */
export function tray({ share, decks, description }) {
  const pile = h("div", "pile");
  const element = h("div", { class: "tray", role: "img", "aria-label": description }, pile);
  element.style.setProperty("--decks", String(decks));
  pile.style.height = `${share * 100}%`;
  pile.hidden = !share;
  return element;
}
