/** @import { OpenPage, SavedPlan } from "../types.js" */
import { call } from "../api.js";
import { indexMarks, indexTable, plainTable, tagTable } from "../counting/counts.js";
import { planForm } from "../counting/plan-form.js";
import { workThrough } from "../counting/steps.js";
import { button, h, paragraphs } from "../dom.js";
import { changeSetting, link, rewriteAddress } from "../session.js";
import { confirmed } from "../shell/dialog.js";
import { ChartGrid } from "../widgets/chart-grid.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";

/** @type {OpenPage} */
export async function open(root, params, left) {
  const heading = await headingWithPicker("plan", say("plan.title"), params);
  const table = heading.name;
  const answer = await call("plan", { table });
  const reopen = async () => {
    if (left.aborted) return;
    rewriteAddress(link("plan", { table }));
    root.replaceChildren();
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
    await open(root, new URLSearchParams({ table }), left);
  };
  root.append(heading.element, ...paragraphs(answer.warnings, "warning on-screen"));
  if (!answer.plan || params.has("edit")) {
    const intro = answer.plan ? [] : [say("plan.intro"), say("plan.honest")];
    return root.append(...paragraphs(intro, "prose"), planForm(table, answer, reopen));
  }
  if (answer.plan.outdated) root.append(outdated(table, reopen));
  const rules = `${heading.table?.title ?? table}: ${answer.rules.join(". ")}.`;
  root.append(actions(table, reopen), h("p", "on-paper", rules), sheet(answer.plan));
  const grid = new ChartGrid(await call("chart", { table }));
  grid.mark(indexMarks(answer.plan.indices));
  grid.element.classList.add("with-indices");
  const badges = answer.plan.indices.rows.length ? [say("plan.badges")] : [];
  root.append(grid.element, ...paragraphs([...badges, say("plan.honest")], "muted"));
}

/** @param {SavedPlan} plan */
function sheet({ count, ramp, indices }) {
  const bets = ramp.length
    ? plainTable([count.goesBy, say("stat.bet")], ramp, "")
    : h("p", "muted", say("plan.no_ramp"));
  const counting = h(
    "section",
    "panel",
    tagTable(count),
    h("p", "muted", count.how),
    h("h2", {}, say("plan.ramp")),
    bets,
    indices.insurance && h("p", {}, indices.insurance),
  );
  const playing = h(
    "section",
    "panel",
    h("h2", {}, say("plan.indices")),
    indices.rows.length > 0 && scrolling(indexTable(indices)),
    ...paragraphs(indices.notes, "muted on-screen"),
  );
  return h("div", "columns plan-sheet", counting, playing);
}

/** @param {HTMLElement} list */
function scrolling(list) {
  const attributes = { role: "group", "aria-label": say("plan.indices"), tabindex: 0 };
  return h("div", { class: "long-list", ...attributes }, list);
}

/** @param {string} table @param {() => unknown} reopen */
function actions(table, reopen) {
  const practise = async () => {
    await call("boxes/fill", { table });
    await changeSetting("count", "ask");
    location.hash = link("table", { name: table });
  };
  const remove = async () => {
    if (!(await confirmed(say("plan.remove"), say("plan.remove_ask")))) return;
    await call("plan/remove", { table });
    reopen();
  };
  /** @param {string} page @param {string} label @param {Record<string, string | number>} params */
  const way = (page, label, params = {}) =>
    h("a", { class: "button", href: link(page, { table, ...params }) }, label);
  return h(
    "div",
    "row on-screen",
    button("primary", practise, say("plan.practise")),
    way("counting", say("plan.drill"), { drill: "index" }),
    way("simulate", say("plan.simulate"), { plan: 1 }),
    button("", () => print(), say("chart.print")),
    way("plan", say("plan.change"), { edit: 1 }),
    button("", remove, say("plan.remove")),
  );
}

/** @param {string} table @param {() => unknown} reopen */
function outdated(table, reopen) {
  const renew = async () => {
    await workThrough(() => call("plan/renew", { table }), element);
    reopen();
  };
  const again = button("primary on-screen", renew, say("plan.renew"));
  const element = h("div", "panel warning", h("p", {}, say("plan.outdated")), again);
  return element;
}
