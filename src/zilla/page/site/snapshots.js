// Python's memory once the game is imported. The first visit keeps it, and later ones start from it.
// It only saves time, so nothing is said where the browser has no cache or no room.

const CACHE = `zilla snapshot ${new URL("..", import.meta.url).pathname}`;

/** @param {string} version */
export async function loadSnapshot(version) {
  try {
    const kept = await caches.match(keyOf(version), { cacheName: CACHE });
    return await kept?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * Takes it at once, and stores it in place of any other version's.
 * @param {string} version
 * @param {import("pyodide").PyodideAPI} python
 */
export async function keepSnapshot(version, python) {
  try {
    const memory = /** @type {BodyInit} */ (python.makeMemorySnapshot());
    await caches.delete(CACHE);
    const cache = await caches.open(CACHE);
    await cache.put(keyOf(version), new Response(memory));
  } catch {
    // The next visit starts as this one did.
  }
}

/** Pyodide sets itself up by what the browser can do, so a new browser needs a new snapshot. @param {string} version */
function keyOf(version) {
  const query = new URLSearchParams({ version, browser: navigator.userAgent });
  return new URL(`snapshot?${query}`, import.meta.url);
}
