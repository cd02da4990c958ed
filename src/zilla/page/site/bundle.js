// A bundle is many files as one: a line of JSON with their names and sizes, then their contents.

/** The standard library, the packages and the game all lie here. */
export const FOLDER = "/python";

/**
 * @param {any} files Emscripten's file system
 * @param {Uint8Array} bundle
 * @returns {string[]} the paths of its files
 */
export function unpack(files, bundle) {
  let start = bundle.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)));
  return Object.entries(sizes).map(([name, size]) => {
    const path = `${FOLDER}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bundle.subarray(start, start + size), { canOwn: true });
    start += size;
    return path;
  });
}

/**
 * A snapshot holds a compiled module's data, but not its code. So that is linked before Python
 * starts, which gives it the same addresses when the snapshot is made and when it is restored.
 * @param {any} files
 * @param {string[]} paths
 */
export async function link(files, paths) {
  for (const path of paths.filter((each) => each.endsWith(".so"))) {
    await files.preloadFile(path, "", files.readFile(path), true, true, true);
  }
}
