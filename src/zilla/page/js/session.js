// What every page shares: the settings, and the table that the player last sat at.

import { call } from "./api.js";
import { currencyCode, language, useLanguage } from "./words.js";

/** Where a guest's browser keeps its settings. The host's are saved with the game. */
const GUEST_SETTINGS = "zilla-guest-settings";

export const session = {
  /** A guest's page has only the table. */
  guest: false,
  guestName: "",
  canShare: false,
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
export async function startSession(inLanguage = guestSettings().language ?? "") {
  const start = await call("start", {}, inLanguage);
  useLanguage(start);
  session.table ||= start.table;
  session.guest = start.guest;
  session.guestName = start.guestName;
  session.canShare = start.canShare;
  session.settings = { ...start.settings, ...guestSettings(), ...session.settings };
  const { currency: _theHosts, ...guestsChoices } = start.choices;
  session.choices = start.guest ? guestsChoices : start.choices;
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
    if (session.guest) keepGuestSetting(name, value);
    else await call("settings", { changes: { [name]: value } });
  } finally {
    if (changesWords(name)) await startSession(name === "language" ? value : language());
    session.events.dispatchEvent(new CustomEvent("settings", { detail: name }));
  }
}

/** The page writes some amounts itself, and must keep to the host's sign. @param {string} code */
export async function followCurrency(code) {
  if (code === currencyCode()) return;
  delete session.settings.currency;
  await startSession(language());
  session.events.dispatchEvent(new CustomEvent("settings", { detail: "currency" }));
}

/** @returns {Record<string, string>} */
function guestSettings() {
  try {
    return JSON.parse(localStorage.getItem(GUEST_SETTINGS) ?? "") ?? {};
  } catch {
    return {}; // there are none, or the browser allows no storage
  }
}

/** @param {string} name @param {string} value */
function keepGuestSetting(name, value) {
  try {
    localStorage.setItem(GUEST_SETTINGS, JSON.stringify({ ...guestSettings(), [name]: value }));
  } catch {
    // Without storage it holds until the page is closed.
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
