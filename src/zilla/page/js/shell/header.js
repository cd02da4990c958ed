import { button, h, svg } from "../dom.js";
import { link } from "../session.js";
import { say } from "../words.js";
import { openSettings } from "./settings-dialog.js";

const TITLE = "Zilla's Black Jack";
const SECTIONS = ["table", "tables", "history", "chart", "review", "drill", "simulate"];
const MENU_ICON = "M4 7h16M4 12h16M4 17h16";
const SETTINGS_ICON =
  "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0";

export function drawHeader() {
  const links = SECTIONS.map((section) =>
    h("a", { href: link(section), "data-section": section }, say(`nav.${section}`)),
  );
  const nav = h("nav", { id: "pages", "aria-label": say("web.pages") }, ...links);
  const menu = iconButton(say("web.menu"), MENU_ICON, () => showMenu(menu.ariaExpanded !== "true"));
  /** @param {boolean} open */
  const showMenu = (open) => menu.setAttribute("aria-expanded", String(open));
  menu.classList.add("menu");
  showMenu(false);
  nav.addEventListener("click", () => showMenu(false));

  const logo = h("img", { src: "art/icon.svg", alt: "" });
  const brand = h("a", { class: "brand", href: link("table") }, logo, TITLE);
  const settings = iconButton(say("settings.title"), SETTINGS_ICON, openSettings);
  const header = h("header", "top", brand, menu, nav, settings);
  header.addEventListener("keydown", (event) => event.key === "Escape" && showMenu(false));
  header.addEventListener("focusout", (event) => {
    if (!header.contains(/** @type {Node} */ (event.relatedTarget))) showMenu(false);
  });
  document.querySelector("header.top")?.remove();
  document.body.prepend(header);
}

/** @param {string} section */
export function markPage(section) {
  document.title = section === "table" ? TITLE : `${say(`nav.${section}`)} · ${TITLE}`;
  for (const entry of document.querySelectorAll("#pages a")) {
    entry.ariaCurrent = entry.getAttribute("data-section") === section ? "page" : null;
  }
}

/** @param {string} label @param {string} path @param {() => unknown} onPress */
function iconButton(label, path, onPress) {
  const icon = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: path }),
  );
  return button({ class: "icon", "aria-label": label, title: label }, onPress, icon);
}
