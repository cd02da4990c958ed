// A web worker that plays each chunk it is sent, and answers with its result.

import { loadTable } from "./layout.js";
import { playChunk } from "./loops.js";

addEventListener("message", ({ data: { fields, chunk } }) => {
  loadTable(fields);
  const result = playChunk(chunk);
  postMessage(result, { transfer: [result.buffer] });
});
