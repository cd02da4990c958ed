// A web worker that plays each chunk it is sent, and answers with the numbers as text.

import { Table } from "./layout.js";
import { playChunk } from "./loops.js";

addEventListener("message", ({ data: { fields, chunk } }) => {
  postMessage(playChunk(new Table(fields), chunk).join(" "));
});
