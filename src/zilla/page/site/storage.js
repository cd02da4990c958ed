/** @import { Head, Patch, StoredPage } from "./pages.js" */
import { PAGE_BYTES } from "./pages.js";

/** Two copies of the site on one host keep their games apart. */
export const NAME = `zilla ${new URL("..", import.meta.url).pathname}`;
const EMPTY = { version: 0, size: 0 };

/** The database file in IndexedDB, which all tabs share. */
export class Storage {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /**
   * The pages written after that version.
   * @param {number} version
   * @returns {Promise<Head & {pages: StoredPage[]}>}
   */
  async read(version) {
    const transaction = await this.#begin("readonly");
    const head = transaction.objectStore("head").get(0);
    const newer = IDBKeyRange.lowerBound(version, true);
    const pages = transaction.objectStore("pages").index("version").getAll(newer);
    await completion(transaction);
    return { ...(head.result ?? EMPTY), pages: pages.result };
  }

  /**
   * Stores the patch whole, and resolves once it is on the disk.
   * @param {Patch} patch
   * @param {number} base the version that the patch was made on
   * @param {number} version
   * @returns {Promise<boolean>} false, with nothing stored, if `base` is no longer the latest
   */
  async write({ size, pages }, base, version) {
    const transaction = await this.#begin("readwrite");
    const [heads, stored] = [transaction.objectStore("head"), transaction.objectStore("pages")];
    const head = heads.get(0);
    const isLatest = () => (head.result ?? EMPTY).version === base;
    head.onsuccess = () => {
      if (!isLatest()) return;
      stored.delete(IDBKeyRange.lowerBound(Math.ceil(size / PAGE_BYTES)));
      for (const page of pages) stored.put({ ...page, version });
      heads.put({ version, size }, 0);
    };
    await completion(transaction);
    return isLatest();
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#connection ??= this.#connect();
    return (await this.#connection).transaction(["head", "pages"], mode, { durability: "strict" });
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("head");
        request.result
          .createObjectStore("pages", { keyPath: "index" })
          .createIndex("version", "version");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // The browser closes it when the site's data is cleared, and phones do in the background.
        request.result.onclose = request.result.onversionchange = () => {
          request.result.close();
          this.#connection = null;
        };
        resolve(request.result);
      };
    });
  }
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
