// What every page shares: the settings, and the table that the player last sat at.

import { call } from "./api.js";
import { language, useLanguage } from "./words.js";

export const session = {
  table: "",
  /** @type {Record<string, string>} */
  settings: {},
  /** @type {Record<string, string[]>} */
  choices: {},
  /** @type {Record<string, number>} */
  paces: {},
  /** Fires "settings" after a change. */
  events: new EventTarget(),
};

/** Returns what the server has to say at the start, if anything. @param {string} inLanguage */
export async function startSession(inLanguage = "") {
  const start = await call("start", {}, inLanguage);
  useLanguage(start);
  session.table ||= start.table;
  session.settings = { ...start.settings, ...session.settings };
  session.choices = start.choices;
  session.paces = start.paces;
  return /** @type {string} */ (start.notice);
}

/** After a restore: the settings and the table are the backup's, and so is the language. */
export async function restartSession() {
  session.table = "";
  session.settings = {};
  await startSession();
  rewriteAddress(link("table"));
  session.events.dispatchEvent(new CustomEvent("settings", { detail: "language" }));
}

/** Whether every text has to be drawn anew when this setting changes. @param {string} name */
export function changesWords(name) {
  return name === "language" || name === "currency";
}

/** The change holds on this page even if it cannot be saved. @param {string} name @param {string} value */
export async function changeSetting(name, value) {
  session.settings[name] = value;
  try {
    await call("settings", { changes: { [name]: value } });
  } finally {
    if (changesWords(name)) await startSession(name === "language" ? value : language());
    session.events.dispatchEvent(new CustomEvent("settings", { detail: name }));
  }
}

/** @param {string} page @param {Record<string, string | number>} params */
export function link(page, params = {}) {
  const query = new URLSearchParams(Object.entries(params).map(([k, v]) => [k, String(v)]));
  return `#/${page}${query.size ? `?${query}` : ""}`;
}

/** Changes the address without opening the page anew. @param {string} hash */
export function rewriteAddress(hash) {
  history.replaceState(null, "", hash);
}
