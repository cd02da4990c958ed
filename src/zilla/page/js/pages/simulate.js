/** @import { ListedTable, OpenPage } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { button, fill, h, labelled, segments, sleep } from "../dom.js";
import { headingWithPicker } from "../widgets/table-picker.js";
import { say } from "../words.js";
import { answerView } from "./simulation-answer.js";

const POLL_MILLISECONDS = 200;

/** @type {OpenPage} */
export async function open(root, params, left) {
  const { element, name, table } = await headingWithPicker("simulate", say("sim.title"), params);
  const questions = questionsAt(table);
  const fields = h("div", "fields");
  /** @param {string} question */
  const showFields = (question) => {
    const inputs = Object.entries({ ...questions[question], seed: "" }).map(([key, value]) =>
      labelled(say(`sim.field.${key}`), h("input", { name: key, value, autocomplete: "off" })),
    );
    fill(fields, ...inputs);
  };
  showFields("long_run");
  const choice = segments(
    say("sim.question"),
    Object.keys(questions).map((question) => [question, say(`sim.${question}`)]),
    "long_run",
    showFields,
  );
  const form = h("form", "panel", choice, fields, h("button", "primary", say("sim.run")));
  const output = h("div", { class: "simulation" });
  const status = h("p", { class: "problem", role: "status" });
  root.append(element, form, status, output);

  let watches = 0;
  /** @param {() => Promise<unknown>} begin */
  const watch = async (begin) => {
    const mine = ++watches;
    status.textContent = "";
    try {
      await begin();
      await follow(output, name, () => left.aborted || mine !== watches);
    } catch (error) {
      const refusal = inputRefusal(error);
      fill(output);
      const culprit = fields.querySelector(`[name="${refusal.field?.replaceAll("-", "_")}"]`);
      const label = culprit?.previousSibling?.textContent;
      const { message, field } = refusal;
      status.textContent = field && label ? message.replace(field, label) : message;
      form.hidden = refusal.code === "numba_missing";
      status.className = form.hidden ? "panel" : "problem";
    }
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = [...fields.querySelectorAll("input")].filter((input) => input.value.trim());
    const study = Object.fromEntries(typed.map((input) => [input.name, input.value]));
    const question = new FormData(form).get(say("sim.question"));
    if (question === "sessions") study.sessions = "10k";
    if (question === "counting") study.count ??= "hi-lo";
    await watch(() => call("simulation/start", { table: name, study }));
    output.querySelector("h2")?.focus();
  });
  await watch(async () => {}); // one may still be running from an earlier visit
}

/**
 * Each question's fields, with what they hold at first.
 * @param {ListedTable | undefined} table
 * @returns {Record<string, Record<string, string>>}
 */
function questionsAt(table) {
  const { bankroll = "", bet = "", fixedBet = true } = table ?? {};
  /** @type {Record<string, string>} */
  const ramp = fixedBet ? {} : { ramp: "1:1,2:4,3:8" };
  const counter = { count: "hi-lo", ...ramp, sit_out_below: "", insure_from: "" };
  return {
    long_run: { rounds: "100M" },
    sessions: { bankroll, rounds: "200", ...(fixedBet ? {} : { bet }) },
    counting: { rounds: "100M", ...counter, bankroll: "10000", risk: "5" },
  };
}

/**
 * Shows progress until there is an answer. An old one for another table is not shown.
 * @param {HTMLElement} output
 * @param {string} table
 * @param {() => boolean} over
 */
async function follow(output, table, over) {
  const [label, bar] = [h("span"), h("progress")];
  const cancel = button("", () => call("simulation/cancel"), say("sim.cancel"));
  const running = h("div", "row bottom", h("label", "progress", label, bar), cancel);
  while (!over()) {
    const { progress, answer } = await call("simulation");
    if (over()) return;
    const wanted = answer && (answer.table === table || running.isConnected);
    if (!progress) return fill(output, ...(wanted ? answerView(answer) : []));
    if (!running.isConnected) fill(output, running);
    label.textContent = progress.label;
    if (progress.share === null) bar.removeAttribute("value");
    else bar.value = progress.share;
    await sleep(POLL_MILLISECONDS);
  }
}
