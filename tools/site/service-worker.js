// Keeps one whole version of the site, and answers from it. The build puts FILES in front of this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `zilla ${scope}`;

/** A file is kept under its hash, so versions share what is unchanged. @param {string} name */
function keyOf(name) {
  return new URL(`${name}?${encodeURIComponent(FILES[name] ?? "")}`, scope).href;
}

/** Fails unless the file is this very version's. @param {string} name */
async function kept(name) {
  const cache = await caches.open(CACHE);
  const known = await cache.match(keyOf(name));
  if (known) return known;
  const response = await fetch(new URL(name, scope), { integrity: FILES[name], cache: "no-cache" });
  // A new response, because one that came by a redirect may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const copy = new Response(await response.blob(), { headers });
  await cache.put(keyOf(name), copy.clone());
  return copy;
}

async function dropOtherVersions() {
  // What a still newer version has fetched by now is not to be thrown away.
  if (worker.registration.installing) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** Only with one tab open, so that no page ever runs on two versions. @param {MessagePort} [asker] */
async function takeOver(asker) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => nameOf(tab.url) === "index.html").length > 1) asker?.postMessage("no");
  else await worker.skipWaiting();
}

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(scope) ? url.slice(scope.length).replace(/[?#].*/, "") || "index.html" : "";
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(FILES).map(kept)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherVersions(), worker.clients.claim()]));
});

worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));

worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (Object.hasOwn(FILES, name)) event.respondWith(kept(name));
});
