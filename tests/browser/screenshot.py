"""Makes the README's picture: `make screenshot`."""

import base64
import os
import sys
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.driving import control, launch, press, wait_for_rest
from tests.support import serving

HEIGHT, WIDE, NARROW, GAP = 780, 1240, 372, 16


def picture(browser, width, locale, top, hits):
    with serving("--top", top) as server:
        page = browser.new_page(
            viewport={"width": width, "height": HEIGHT}, locale=locale, reduced_motion="reduce"
        )
        page.goto(server.url)
        wait_for_rest(page)
        press(page, *["hit"] * hits, by="keyboard")
        if control(page, "hint").is_enabled():
            page.keyboard.press(control(page, "hint").get_attribute("data-key"))
            page.locator(".hint").wait_for()
        page.locator(".notices").evaluate("notices => notices.remove()")
        image = base64.b64encode(page.screenshot(animations="disabled")).decode()
        page.close()
    return f'<img style="border-radius: 18px" src="data:image/png;base64,{image}">'


def main(target):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        wide = picture(browser, WIDE, "en", "KS QH 2D AC", hits=2)
        narrow = picture(browser, NARROW, "de", "AS JD QH 8C", hits=1)
        page = browser.new_page(viewport={"width": WIDE + GAP + NARROW, "height": HEIGHT})
        page.set_content(f'<body style="display: flex; gap: {GAP}px; margin: 0">{wide}{narrow}')
        page.screenshot(path=target, omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZILLA_HOME"] = home
        main(sys.argv[1])
