/** @import { Child } from "../dom.js" */
import { button, h } from "../dom.js";
import { restFocus } from "../keys.js";
import { say } from "../words.js";

/** A modal dialog that is gone once it is closed. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { "aria-label": title });
  const close = button(
    { class: "icon", "aria-label": say("web.close") },
    () => dialog.close(),
    "×",
  );
  const body = h("div", { class: "dialog-body", tabindex: 0 }, ...content);
  dialog.append(h("div", "dialog-head", h("h2", {}, title), close), body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  restFocus(); // which is where the browser puts it back
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} action
 * @param {(string | false | undefined)[]} sentences the question, and what else it would bring about
 * @returns {Promise<boolean>}
 */
export function confirmed(action, ...sentences) {
  const question = sentences.filter(Boolean).join(" ");
  const cancel = button({ autofocus: true }, () => dialog.close(), say("web.cancel"));
  const proceed = button("danger", () => dialog.close("yes"), action);
  const dialog = openDialog(action, h("p", {}, question), h("div", "row end", cancel, proceed));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
