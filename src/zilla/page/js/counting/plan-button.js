/** @import { PlanRequest } from "../types.js" */
import { call, inputRefusal } from "../api.js";
import { button, fill, h } from "../dom.js";
import { link } from "../session.js";
import { confirmed } from "../shell/dialog.js";
import { say } from "../words.js";
import { workThrough } from "./steps.js";

/** "Use as my plan". It asks first if that would replace another. @param {PlanRequest} request */
export function planButton(request) {
  const status = h("p", { role: "status" });
  const use = button("primary", save, say("plan.use"));
  const element = h("div", "plan-button", use, status);
  async function save() {
    const { table } = request;
    use.disabled = true;
    try {
      const { plan } = await call("plan", { table });
      if (plan && !(await confirmed(say("plan.replace"), say("plan.replace_ask")))) return;
      await workThrough(() => call("plan/save", request), element);
      const show = h("a", { href: link("plan", { table }) }, say("plan.show"));
      fill(status, `${say("plan.saved")} `, show);
      use.hidden = true;
      show.focus();
    } catch (error) {
      fill(status, h("span", "problem", inputRefusal(error).message));
    } finally {
      use.disabled = false;
    }
  }
  return element;
}
