import { labelled, select } from "../dom.js";
import { number, say } from "../words.js";

const SEPARATORS = /** @type {const} */ (["comma", "semicolon", "tab"]);
/** @type {(typeof SEPARATORS)[number] | undefined} */
let picked;

/** Excel goes by the system's region, which need not be that of our language. */
export function separatorChoice() {
  const chosen = () => picked ?? (number(0.5).includes(",") ? "semicolon" : "comma");
  const input = select(
    SEPARATORS.map((name) => [name, say(`history.separators.${name}`)]),
    chosen(),
  );
  input.addEventListener("change", () => {
    picked = SEPARATORS[input.selectedIndex];
  });
  return { element: labelled(say("history.separator"), input), chosen };
}
