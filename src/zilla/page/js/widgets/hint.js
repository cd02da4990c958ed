/** @import { Bar, Feedback, Hint } from "../types.js" */
import { h, paragraphs } from "../dom.js";
import { say } from "../words.js";

/** @param {Hint} hint @param {HTMLElement} [verdict] goes on top */
export function hintPanel(hint, verdict) {
  const worth = h("div", {}, h("p", "caption", hint.title), bars(hint.bars));
  const chances = h(
    "div",
    {},
    h("p", "caption", `${say("coach.dealer")} (%)`),
    dealerChances(hint),
  );
  if (hint.bust) worth.append(h("p", "caption", hint.bust));
  const attributes = { class: "hint", role: "group", "aria-label": say("command.coach") };
  const words = h("div", "sentences", verdict, ...paragraphs(hint.sentences));
  return h("div", { ...attributes, tabindex: 0 }, words, worth, hint.dealer.length > 0 && chances);
}

/** @param {Feedback} feedback */
export function feedbackPanel({ grade, line, hint }) {
  return hintPanel(hint, h("p", `grade ${grade === "wrong" ? "bad" : "good"}`, line));
}

/** Losses go left of a line, and gains right. @param {Bar[]} values */
export function bars(values) {
  const low = Math.min(0, ...values.map((bar) => bar.value));
  const span = Math.max(0, ...values.map((bar) => bar.value)) - low || 1;
  const rows = values.map(({ label, value, text }) => {
    const bar = h("i", value < 0 ? "loss" : "gain");
    bar.style.left = `${((Math.min(value, 0) - low) / span) * 100}%`;
    bar.style.width = `${(Math.abs(value) / span) * 100}%`;
    return h("div", {}, h("dt", {}, label), h("dd", "track", bar), h("dd", {}, text));
  });
  return h("dl", "bars", ...rows);
}

/** @param {Hint} hint */
function dealerChances({ dealer }) {
  const most = Math.max(...dealer.map((end) => end.chance));
  const columns = dealer.map(({ label, chance, text }) => {
    const column = h("i");
    column.style.setProperty("--share", String(chance / most));
    return h("div", {}, h("dt", {}, label), h("dd", {}, text.replace(/\s?%/, ""), column));
  });
  return h("dl", "chances", ...columns);
}
