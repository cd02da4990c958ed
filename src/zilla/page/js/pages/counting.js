/** @import { OpenPage } from "../types.js" */
import { call } from "../api.js";
import { betDrill } from "../counting/bet-drill.js";
import { countdown } from "../counting/countdown.js";
import { countChoice, tagTable } from "../counting/counts.js";
import { indexDrill } from "../counting/index-drill.js";
import { runDrill, trayDrill } from "../counting/run-drill.js";
import { h, segments } from "../dom.js";
import { link } from "../session.js";
import { drillTabs } from "../widgets/drill-tabs.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";

const DRILLS = ["run", "deck", "index", "bet"];

/** @type {OpenPage} */
export async function open(root, params, left) {
  const heading = await headingWithPicker("counting", say("counting.title"), params);
  const which = { table: heading.name, count: params.get("count") };
  const setup = await call("count/setup", which);
  const chosen = DRILLS.find((name) => name === params.get("drill")) ?? "run";
  /** @param {Record<string, string>} change */
  const reopen = (change) => {
    location.hash = link("counting", { ...Object.fromEntries(params), ...change });
  };
  heading.element.append(countChoice(setup.count, (count) => reopen({ count })));
  const drills = segments(
    say("count_drill.which"),
    DRILLS.map((name) => [name, say(`count_drill.kind.${name}`)]),
    chosen,
    (drill) => reopen({ drill }),
  );
  const planText = say(setup.planned ? "plan.show" : "plan.make");
  const toPlan = h("a", { href: link("plan", { table: heading.name }) }, planText);
  const stage = h("div", "columns");
  const how = h("p", "muted", chosen === "deck" ? "" : `${setup.count.how} `, toPlan);
  root.append(drillTabs("counting"), heading.element, drills, stage, tagTable(setup.count), how);
  const narrow = matchMedia("(width < 700px)").matches;
  if (chosen === "deck") stage.append(countdown(which, setup, left));
  else if (chosen === "index") await indexDrill(stage, which, left);
  else if (chosen === "bet") await betDrill(stage, which, setup);
  else {
    stage.append(runDrill(which, left));
    if (setup.hasTray) await trayDrill(stage, which);
  }
  if (narrow && params.has("drill")) drills.scrollIntoView();
}
