// The database file travels between the workers and the browser's storage in pages.

export const PAGE_BYTES = 4096;

/** @typedef {{index: number, bytes: Uint8Array}} Page */
/** @typedef {{size: number, pages: Page[]}} Patch the file's new length, and what has changed */
/** @typedef {Page & {version: number}} StoredPage `version` is that of the patch that wrote it */
/** @typedef {{version: number, size: number}} Head */
