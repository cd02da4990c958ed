import { language } from "./words.js";

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, storage: boolean, field: string | null}} refused */
  constructor(refused) {
    super(refused.message);
    this.code = refused.code;
    this.storage = refused.storage;
    this.field = refused.field;
  }
}

export class Offline extends Error {}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} inLanguage empty leaves the choice to the server
 * @returns {Promise<any>}
 */
export async function call(path, body = {}, inLanguage = language()) {
  const text = await fetch(`api/${path}?lang=${inLanguage}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  })
    .then((response) => response.text())
    .catch(() => Promise.reject(new Offline()));
  const answer = JSON.parse(text);
  if (answer.refused) throw new Refusal(answer.refused);
  return answer;
}

/**
 * A refusal of what the player entered, to be shown beside it. Anything else goes on up.
 * @param {unknown} error
 */
export function inputRefusal(error) {
  if (error instanceof Refusal && !error.storage) return error;
  throw error;
}
