// The catalogue comes from the server, which shares it with the terminal.

let code = "";
let currency = "";
/** @type {Record<string, string>} */
let texts = {};

/** @param {{language: string, currency: string, texts: Record<string, string>}} words */
export function useLanguage(words) {
  ({ language: code, currency, texts } = words);
  document.documentElement.lang = code;
}

export function language() {
  return code;
}

export function currencyCode() {
  return currency;
}

/** @param {string} key @param {Record<string, string | number>} details */
export function say(key, details = {}) {
  const text = texts[key];
  if (text === undefined) throw new RangeError(`No text for ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

/** @param {number} cents @param {boolean} short whether to leave out zero cents */
export function money(cents, short = false) {
  const minimumFractionDigits = short && cents % 100 === 0 ? 0 : 2;
  return number(cents / 100, { style: "currency", currency, minimumFractionDigits });
}

/** @param {number} share */
export function percent(share) {
  return number(share, { style: "percent", maximumFractionDigits: 1 });
}

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export function number(value, options = {}) {
  return new Intl.NumberFormat(code, options).format(value || 0).replace("-", "−");
}
