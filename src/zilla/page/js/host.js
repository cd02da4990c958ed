// Where the game runs. This is the local server; the static site puts its own in its place.

export class Offline extends Error {}

export const host = {
  /** Whether there is a program that Quit ends. */
  canEnd: true,

  /** The first screen stands, so whatever would have held it up can begin. */
  onReady() {},

  /**
   * One call to the game.
   * @param {string} route
   * @param {string | File} body JSON, or a file
   * @param {string} language empty leaves the choice to the game
   * @returns {Promise<Blob>} JSON, or a file
   */
  send(route, body, language) {
    const isJson = typeof body === "string";
    const type = isJson ? "application/json" : "application/octet-stream";
    const query = new URLSearchParams({ lang: language, ...(isJson ? {} : { name: body.name }) });
    return fetch(`api/${route}?${query}`, {
      method: "POST",
      headers: { "Content-Type": type },
      body,
    })
      .then((response) => response.blob())
      .catch(() => Promise.reject(new Offline()));
  },
};
