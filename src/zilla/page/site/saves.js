/** @import { Patch, StoredPage } from "./pages.js" */
import { PAGE_BYTES } from "./pages.js";
import { Queue } from "./queue.js";
import { NAME, Storage } from "./storage.js";

/** This tab's copy of the stored file. If storage fails, play goes on with the copy alone. */
export class Saves {
  version = 0;
  size = 0;
  /** @type {StoredPage[]} */
  pages = [];
  /** @type {"" | "refused" | "full" | "newer" | "damaged"} */
  unsavedBecause = "";
  #storage = new Storage();
  #queue = new Queue();
  // Two, because a channel does not hear itself.
  #telling = new BroadcastChannel(NAME);
  #hearing = new BroadcastChannel(NAME);

  /** Resolves when any tab has committed, or after that long. @param {number} milliseconds */
  nextChange(milliseconds) {
    return new Promise((resolve) => {
      const signal = AbortSignal.timeout(milliseconds);
      this.#hearing.addEventListener("message", resolve, { once: true, signal });
      setTimeout(resolve, milliseconds);
    });
  }

  /** Takes in what other tabs have stored. */
  refresh() {
    return this.#queue.run(async () => {
      if (this.unsavedBecause) return;
      try {
        const { version, size, pages } = await this.#storage.read(this.version);
        this.#apply(version, size, pages);
      } catch (error) {
        this.#storageFailed(error);
      }
    });
  }

  /**
   * @param {Patch} patch
   * @param {number} base the version that the patch was made on
   * @returns {Promise<number | null>} the new version, or null if the patch was not taken
   */
  commit(patch, base) {
    return this.#queue.run(async () => {
      if (base !== this.version) return null;
      const version = this.#nextVersion();
      try {
        if (!(this.unsavedBecause || (await this.#storage.write(patch, base, version))))
          return null;
      } catch (error) {
        this.#storageFailed(error);
        return null;
      }
      const pages = patch.pages.map((page) => ({ ...page, version }));
      this.#apply(version, patch.size, pages);
      this.#telling.postMessage(version);
      return version;
    });
  }

  /** Leaves a file that cannot be used as it is, and goes on with none. @param {"newer" | "damaged"} cause */
  abandon(cause) {
    return this.#queue.run(async () => {
      this.unsavedBecause = cause;
      this.#apply(this.#nextVersion(), 0, []);
    });
  }

  /** From the clock, so that storage which was cleared and filled anew repeats no version. */
  #nextVersion() {
    return Math.max(this.version + 1, Date.now());
  }

  /** @param {number} version @param {number} size @param {StoredPage[]} pages */
  #apply(version, size, pages) {
    for (const page of pages) this.pages[page.index] = page;
    this.pages.length = Math.ceil(size / PAGE_BYTES);
    this.version = version;
    this.size = size;
  }

  /** @param {unknown} error */
  #storageFailed(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.unsavedBecause = full ? "full" : "refused";
  }
}
