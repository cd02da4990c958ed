// node icons.js FOLDER SIZE...: renders each SVG in the folder as NAME-SIZE.png.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder = "", ...sizes] = process.argv.slice(2);
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const name of readdirSync(folder)) {
  for (const size of sizes) {
    const fitTo = { mode: /** @type {const} */ ("width"), value: Number(size) };
    const picture = new Resvg(readFileSync(join(folder, name)), { fitTo }).render();
    writeFileSync(join(folder, name.replace(".svg", `-${size}.png`)), picture.asPng());
  }
}
