import { say } from "./words.js";

/**
 * Calls back with the names of single keys: a capital letter or sign, or "Enter" for Enter and
 * the space bar. The callback returns whether the key meant something.
 * @param {(key: string) => boolean} onKey
 * @param {AbortSignal} signal
 */
export function listenForKeys(onKey, signal) {
  document.addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const confirms = event.key === "Enter" || event.key === " ";
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.closest("dialog, select, input:not([type=radio])")) return;
      if (event.key === " " && target.matches("input")) return;
      // A key that is held down must not play on by itself.
      if (event.repeat && confirms) event.preventDefault();
      if (event.repeat || (confirms && target.closest("a, button:not(.idle)"))) return;
      if (!confirms && event.key.length > 1) return;
      if (!onKey(confirms ? "Enter" : event.key.toUpperCase())) return;
      event.preventDefault();
      if (!confirms && document.activeElement?.matches("a, button")) restFocus();
    },
    { signal },
  );
  document.addEventListener("click", leaveButton, { capture: true, signal });
}

/** Takes the focus off any button, so that Enter means "next round" and does not press it again. */
export function restFocus() {
  /** @type {HTMLElement | null} */
  const dock = document.querySelector(".dock");
  dock?.focus({ preventScroll: true });
}

/** Only a move, a chip or a switch that was pressed by keyboard keeps the focus. @param {MouseEvent} event */
function leaveButton({ detail, target }) {
  const around = ":is(.dock, .felt, .top, .banner) :is(a, button):not(.menu)";
  const pressed = /** @type {Element} */ (target).closest(around);
  if (pressed && (detail || !pressed.matches(".moves *, .chip, [aria-expanded]"))) restFocus();
}

/** @param {string} command */
export function keyFor(command) {
  return say(`key.${command}`);
}
