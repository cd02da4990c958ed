/** @import { OpenPage } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { fill, h, labelled, list, select, sleep } from "../dom.js";
import { link } from "../session.js";
import { say } from "../words.js";

/**
 * @typedef {{key: string, label: string} & (
 *   {kind: "switch", value: boolean} |
 *   {kind: "choice", value: string, choices: [string, string][]} |
 *   {kind: "number", value: string, range: [number, number]} |
 *   {kind: "amount", value: string, optional: boolean})} Field
 */

const TYPING_PAUSE = 200;

/** @type {OpenPage} */
export async function open(root, params) {
  /** @type {{name: string, builtIn: boolean, longestName: number, fields: Field[]}} */
  const table = await call("editor", { table: params.get("table") ?? "vegas" });
  const name = h("input", { name: "name", maxlength: table.longestName, autocomplete: "off" });
  name.value = table.builtIn ? say("editor.default_name") : table.name;
  const inputs = table.fields.map((field) => ({ field, input: inputFor(field) }));
  const draft = () => ({
    rules: Object.fromEntries(inputs.map(({ field, input }) => [field.key, read(field, input)])),
  });
  const lines = h("div");
  const edge = h("p", { class: "edge", "aria-live": "polite" });
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {unknown} error */
  const showRefusal = (error) => {
    const { message, field: key } = inputRefusal(error);
    const culprit = inputs.find(({ field }) => field.key === key);
    culprit?.input.setAttribute("aria-invalid", "true");
    problem.textContent = culprit ? message.replace(key ?? "", culprit.field.label) : message;
  };

  let edits = 0;
  const preview = async () => {
    const edit = ++edits;
    edge.textContent = say("coach.thinking");
    await sleep(edit > 1 ? TYPING_PAUSE : 0);
    if (edit !== edits) return;
    problem.textContent = "";
    for (const { input } of inputs) input.removeAttribute("aria-invalid");
    try {
      const { rules } = await call("editor/rules", draft());
      if (edit === edits) fill(lines, list(rules));
      const analysed = await call("editor/edge", draft());
      if (edit === edits) edge.textContent = analysed.edge;
    } catch (error) {
      edge.textContent = "";
      showRefusal(error);
    }
  };

  /** @param {boolean} switches */
  const group = (switches) =>
    inputs
      .filter(({ field }) => (field.kind === "switch") === switches)
      .map(({ field, input }) => labelled(field.label, input));
  const fields = h("div", "panel", h("div", "fields", labelled(say("editor.name"), name)));
  fields.firstElementChild?.append(...group(false));
  fields.append(h("div", "fields switches", ...group(true)));
  const save = h("button", "primary", say("editor.save"));
  const summary = h("div", "panel", h("h2", {}, say("editor.preview")), lines, edge, save);
  const form = h("form", { class: "editor", novalidate: true }, fields, summary, problem);
  form.addEventListener("input", (event) => event.target === name || preview());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const replace = !table.builtIn && name.value.trim() === table.name;
    try {
      const saved = await call("editor/save", { ...draft(), name: name.value, replace });
      location.hash = link("table", { name: saved.name });
    } catch (error) {
      showRefusal(error);
    }
  });
  root.append(h("div", "heading", h("h1", {}, say("editor.title"))), form);
  await preview();
}

/** @param {Field} field */
function inputFor(field) {
  const name = field.key;
  if (field.kind === "switch") return h("input", { name, type: "checkbox", checked: field.value });
  if (field.kind === "choice") return Object.assign(select(field.choices, field.value), { name });
  if (field.kind === "number") {
    const [min, max] = field.range;
    return h("input", { name, type: "number", min, max, value: field.value });
  }
  const placeholder = field.optional && say("editor.none");
  return h("input", { name, inputmode: "decimal", value: field.value, placeholder });
}

/** @param {Field} field @param {HTMLInputElement | HTMLSelectElement} input */
function read(field, input) {
  if (field.kind === "switch") return input.matches(":checked");
  return field.kind === "amount" && field.optional ? input.value.trim() || "none" : input.value;
}
