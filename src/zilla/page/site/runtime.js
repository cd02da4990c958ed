// Starting Python in a worker, from the files that the build has made.

/** @typedef {{url: string, bytes: number}} Download */
/**
 * @typedef {object} Runtime
 * @property {Download} loader Pyodide's two scripts
 * @property {Download} glue
 * @property {object} lock
 * @property {Download} interpreter
 * @property {Download} library Python's own
 * @property {Download} packages what the table needs of others
 * @property {Download} game
 * @property {Download} analysis NumPy, and what else the table can do without
 */

export class DownloadFailed extends Error {}

/**
 * @param {Runtime} runtime
 * @param {(share: number) => void} onProgress
 */
export async function startPython(runtime, onProgress) {
  const wanted = [runtime.interpreter, runtime.library, runtime.packages, runtime.game];
  const total = wanted.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const [interpreter, library, packages, game, loader, glue] = await Promise.all([
    download(runtime.interpreter, count),
    download(runtime.library, count),
    download(runtime.packages, count),
    download(runtime.game, count),
    import(address(runtime.loader.url)).catch(failed),
    import(address(runtime.glue.url)).catch(failed),
  ]);

  // Pyodide would fetch these two itself, but it reports no progress and hangs on a failure.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(interpreter.stream().pipeThrough(new DecompressionStream("gzip")), {
          headers: { "Content-Type": "application/wasm" },
        })
      : new Response(library);
  /** @type {import("pyodide").PyodideAPI} */
  const python = await loader.loadPyodide({
    indexURL: address("./"),
    createPyodideModule: glue.default,
    lockFileContents: runtime.lock,
    env: { PYTHONPATH: "/game.zip" },
    fsInit: async (/** @type {any} */ files) =>
      files.writeFile("/game.zip", new Uint8Array(await game.arrayBuffer())),
  });
  await install(python, packages);
  return python;
}

/** Compiled modules cannot be imported from an archive. @param {import("pyodide").PyodideAPI} python @param {Blob} archive */
export async function install(python, archive) {
  const extractDir = python.pyimport("site").getsitepackages()[0];
  python.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir });
  python.pyimport("sys").path_importer_cache.pop(extractDir, null);
}

const fetchFromHost = fetch.bind(globalThis);

/** @param {Download} file @param {(bytes: number) => void} count */
export async function download(file, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const response = await fetchFromHost(address(file.url)).catch(failed);
  const content = await new Response(response.body?.pipeThrough(counter)).blob().catch(failed);
  return response.ok && content.size === file.bytes ? content : failed();
}

/** @param {string} path from the site's root */
function address(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @returns {never} */
function failed() {
  throw new DownloadFailed();
}
