"""Finding Chromium, and playing in it."""

import json
import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

# Nothing here needs the network, so Chromium must not look for it.
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# The headless shell opens a page for a sixth of the work, so it is taken where it is installed.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# For what the page does by itself. Its files are the same on the site, which takes long to start.
ON_ONE_HOST = pytest.mark.parametrize("host", ["server"])
_DOUBLE_TAP_MS = 450  # a second tap within this time is dropped, on purpose
AT_REST = ".dock :is(.main-controls [data-command], [data-command=restart]):not(.idle):visible"
_OVERHEAR = """async (routes) => {
  const { host } = await import("./js/host.js");
  const { send } = host;
  window.overheard = null;
  host.send = async (route, ...rest) => {
    if (!routes.includes(route)) return send(route, ...rest);
    host.send = send;
    const reply = await send(route, ...rest);
    window.overheard = await reply.text();
    return reply;
  };
}"""


def launch_options():
    found = os.environ.get("ZILLA_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return {"executable_path": found, "args": _FLAGS}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def control(page, command):
    return page.locator(f"[data-command={command}]:visible")


def wait_for_rest(page):
    page.locator(AT_REST).first.wait_for()


def press(page, *commands, by="mouse"):
    """Give each command, and wait until its cards lie still."""
    for command in commands:
        button = control(page, command)
        expect(button).to_be_enabled()
        if by == "touch":
            page.wait_for_timeout(_DOUBLE_TAP_MS)
        with answer_to(page, "move", "command") as answer:
            if by == "keyboard":
                key = button.get_attribute("data-key")
                page.keyboard.press(key.lower()) if key else button.press("Enter")
            else:
                button.tap() if by == "touch" else button.click()
            if command == "restart" and page.get_by_role("dialog").count():
                confirm(page)
        if revision := answer.get("revision"):
            page.locator(f"main[data-revision='{revision}']").wait_for()
        if hasattr(page, "after_press"):
            page.after_press()


@contextmanager
def answer_to(page, *routes):
    """Yields a dict that the next answer on one of these routes fills, on either host."""
    answer = {}
    page.evaluate(_OVERHEAR, routes)
    yield answer
    answer |= json.loads(page.wait_for_function("() => window.overheard").json_value())


def go_to(page, entry, tab=None):
    """Through the menu, by the names that the player reads."""
    page.locator("#pages").get_by_role("link", name=entry, exact=True).click()
    if tab:
        page.locator("#tabs").get_by_role("link", name=tab, exact=True).click()


def confirm(page):
    page.locator("dialog .danger").click()


def stat(page, name):
    return page.locator(f"[data-stat={name}]")


def cards(page, whose):
    slots = page.locator(f".hand.{whose} .slot")
    return slots.evaluate_all("slots => slots.map(slot => slot.dataset.card)")


def call(page, route, **body):
    """Asks the game as the page does."""
    ask = "([route, body]) => import('./js/api.js').then((api) => api.call(route, body))"
    return page.evaluate(ask, [route, body])
