/** @import { OpenPage } from "../types.js" */
import { call } from "../api.js";
import { betDrill } from "../counting/bet-drill.js";
import { countdown } from "../counting/countdown.js";
import { countChoice, tagTable } from "../counting/counts.js";
import { indexDrill } from "../counting/index-drill.js";
import { runDrill } from "../counting/run-drill.js";
import { trayDrill } from "../counting/tray-drill.js";
import { h, segments } from "../dom.js";
import { link } from "../session.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";

const DRILLS = {
  run: runDrill,
  tray: trayDrill,
  deck: countdown,
  index: indexDrill,
  bet: betDrill,
};

/** @type {OpenPage} */
export async function open(root, params, left) {
  const heading = await headingWithPicker("counting", say("counting.title"), params);
  const which = { table: heading.name, count: params.get("count") };
  const setup = await call("count/setup", which);
  const offered = Object.entries(DRILLS).filter(([name]) => name !== "tray" || setup.hasTray);
  const [chosen, drill] = offered.find(([name]) => name === params.get("drill")) ?? [
    "run",
    runDrill,
  ];
  /** @param {Record<string, string>} change */
  const reopen = (change) => {
    location.hash = link("counting", { ...Object.fromEntries(params), ...change });
  };
  const kinds = segments(
    say("count_drill.which"),
    offered.map(([name]) => [name, say(`count_drill.kind.${name}`)]),
    chosen,
    (name) => reopen({ drill: name }),
  );
  const panel = h("section", "panel count-drill");
  const planText = say(setup.planned ? "plan.show" : "plan.make");
  const toPlan = h("a", { class: "button", href: link("plan", { table: which.table }) }, planText);
  const counts = countChoice(setup.count, (count) => reopen({ count }));
  root.append(
    heading.element,
    kinds,
    panel,
    h("div", "row bottom", counts, toPlan),
    tagTable(setup.count),
    h("p", "muted", chosen !== "deck" && setup.count.how), // one deck has a start of its own
  );
  await drill(panel, { which, setup, left });
  panel.scrollIntoView({ block: "nearest" });
}
