// Starting Python in a worker, from the files that the build has made.

/** @import { PyodideAPI } from "pyodide" */
import { FOLDER, link, unpack } from "./bundle.js";
import { keepSnapshot, loadSnapshot } from "./snapshots.js";

/** @typedef {{url: string, bytes: number}} Download */
/**
 * @typedef {object} Runtime
 * @property {string} version changes whenever a snapshot would
 * @property {Download} loader Pyodide's two scripts
 * @property {Download} glue
 * @property {object} lock
 * @property {Download} interpreter
 * @property {Download} table a bundle of the game, and the modules that its table needs
 * @property {Download} analysis a bundle of NumPy, and what else the table can do without
 */

export class DownloadFailed extends Error {}

const fetchFromHost = fetch.bind(globalThis);

/**
 * Resolves with the game imported.
 * @param {Runtime} runtime
 * @param {(share: number) => void} onProgress
 */
export async function startPython(runtime, onProgress) {
  const [load, snapshot] = await Promise.all([
    downloadPython(runtime, onProgress),
    loadSnapshot(runtime.version),
  ]);
  const restored = snapshot && (await load(snapshot).catch(() => null));
  if (restored) {
    structuredClone(snapshot, { transfer: [snapshot] }); // frees it, since Pyodide would hold on
    restored.runPython("import random; random.seed()"); // or every visit would draw the same
    return restored;
  }
  const python = await load();
  python.runPython("import gc; gc.disable()"); // imports leave no garbage worth looking for
  python.pyimport("zilla.worker").load_the_table(navigator.languages.join());
  python.runPython("gc.freeze(); gc.enable()");
  keepSnapshot(runtime.version, python);
  return python;
}

/**
 * @param {Runtime} runtime
 * @param {(share: number) => void} onProgress
 * @returns {Promise<(snapshot?: ArrayBuffer) => Promise<PyodideAPI>>} what loads it
 */
async function downloadPython(runtime, onProgress) {
  const total = runtime.interpreter.bytes + runtime.table.bytes;
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const [interpreter, table, loader, glue] = await Promise.all([
    download(runtime.interpreter, count),
    download(runtime.table, count),
    import(address(runtime.loader.url)).catch(failed),
    import(address(runtime.glue.url)).catch(failed),
  ]);

  // Pyodide would fetch the interpreter itself, but it reports no progress and hangs on a failure.
  // It also asks for an archive of the standard library, which is in the bundles instead.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response("");
  return (snapshot) =>
    loader.loadPyodide({
      indexURL: address("./"),
      lockFileContents: runtime.lock,
      env: { PYTHONPATH: FOLDER },
      fsInit: (/** @type {unknown} */ files) => link(files, unpack(files, table)),
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot,
      async createPyodideModule(/** @type {object} */ settings) {
        const module = await glue.default(settings);
        // Pyodide makes no room for a snapshot that has outgrown the initial memory.
        if (snapshot) module.growMemory(snapshot.byteLength);
        return module;
      },
    });
}

/** @param {PyodideAPI} python @param {Uint8Array} bundle */
export function install(python, bundle) {
  unpack(python.FS, bundle);
  python.pyimport("sys").path_importer_cache.clear();
}

/** The build has packed it with gzip. @param {Download} file @param {(bytes: number) => void} count */
export async function download(file, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const { ok, body } = await fetchFromHost(address(file.url)).catch(failed);
  if (!ok) failed();
  const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer().catch(failed));
}

/** @param {string} path from the site's root */
function address(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @returns {never} */
function failed() {
  throw new DownloadFailed();
}
