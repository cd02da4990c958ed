import { svg } from "../dom.js";

// Each line's arc: where its ends and its middle lie, from the top.
const ARCS = [
  { half: 330, ends: 8, middle: 62 },
  { half: 360, ends: 44, middle: 104 },
  { half: 380, ends: 88, middle: 152 },
];

/** The table's rules, printed in arcs as on a casino's felt. @param {string[]} lines */
export function feltPrint(lines) {
  const print = svg("svg", { viewBox: "0 0 800 180", role: "img", "aria-label": lines.join(". ") });
  for (const [index, { half, ends, middle }] of ARCS.entries()) {
    const d = `M${400 - half} ${ends}Q400 ${2 * middle - ends} ${400 + half} ${ends}`;
    const id = `felt-arc-${index}`;
    const words = lines[index]?.toUpperCase();
    print.append(svg("path", { id, d }));
    if (index === 2) print.append(band(d, Boolean(words)));
    if (!words) continue;
    const text = svg("textPath", { href: `#${id}`, startOffset: "50%" }, words);
    print.append(svg("text", `line-${index}`, text));
  }
  return print;
}

/** Two rules around the insurance line, or a single one in its place. @param {string} d @param {boolean} double */
function band(d, double) {
  const shifts = double ? [-29, 13] : [-22];
  const rules = shifts.map((y) => svg("path", { d, transform: `translate(0 ${y})` }));
  return svg("g", "band", ...rules);
}
