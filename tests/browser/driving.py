"""Finding Chromium, and playing in it."""

import os
import shutil

from playwright.sync_api import expect

# Nothing here needs the network, so Chromium must not look for it.
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_DOUBLE_TAP_MS = 450  # a second tap within this time is dropped, on purpose
AT_REST = ".dock :is(.main-controls [data-command], [data-command=restart]):not(.idle):visible"


def launch(playwright):
    found = os.environ.get("ZILLA_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return playwright.chromium.launch(executable_path=found, args=_FLAGS)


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
        with page.expect_response(
            lambda r: "/api/move" in r.url or "/api/command" in r.url
        ) as sent:
            if by == "keyboard":
                key = button.get_attribute("data-key")
                page.keyboard.press(key.lower()) if key else button.press("Enter")
            else:
                button.tap() if by == "touch" else button.click()
            if command == "restart" and page.get_by_role("dialog").count():
                confirm(page)
        if revision := sent.value.json().get("revision"):
            page.locator(f"main[data-revision='{revision}']").wait_for()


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
