import { host } from "./host.js";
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

export { Offline } from "./host.js";

/**
 * @param {string} path
 * @param {object} body
 * @param {string} inLanguage empty leaves the choice to the server
 * @returns {Promise<any>}
 */
export async function call(path, body = {}, inLanguage = language()) {
  const reply = await host.send(path, JSON.stringify(body), inLanguage);
  const answer = JSON.parse(await reply.text());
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
