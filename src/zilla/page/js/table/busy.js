/** Set from a press until its cards lie still. News of other players waits its turn behind it. */
export class Busy {
  now = false;
  /** @type {((value: null) => void)[]} */
  #waiting = [];

  begin() {
    this.now = true;
  }

  end() {
    this.now = false;
    for (const resume of this.#waiting.splice(0)) resume(null);
  }

  /** @template Result @param {() => Result | Promise<Result>} action @returns {Promise<Result>} */
  async afterwards(action) {
    while (this.now) await new Promise((resume) => this.#waiting.push(resume));
    return await action();
  }
}
