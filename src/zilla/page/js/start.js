// Loads the page, and says so if that fails. Not a module, so that any browser can read it.

(() => {
  /** @param {unknown} cause */
  function fail(cause) {
    const notice = document.getElementById("start-failed");
    if (!notice) return;
    notice.hidden = false;
    notice.append(Object.assign(document.createElement("code"), { textContent: String(cause) }));
  }

  // The newest things that the styles cannot do without.
  if (CSS.supports("selector(&:has(a))")) import("./main.js").catch(fail);
  else fail("CSS nesting, :has()");
})();
