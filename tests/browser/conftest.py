import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.driving import launch
from tests.support import ROOT, serving

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


def missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(what)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error:
            missing("No Chromium: install it, or run .venv/bin/playwright install chromium")
        yield chromium
        chromium.close()


@pytest.fixture
def axe():
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        missing("No axe-core: run npm ci")
    return script.read_text()


@pytest.fixture
def start(casino):
    """Starts the real program. Cards come at once unless a `pace` is given."""
    with ExitStack() as servers:

        def start_server(*arguments, port=0, **settings):
            casino.change_settings({"pace": "instant"} | settings)
            return servers.enter_context(serving(*arguments, port=port))

        yield start_server


@pytest.fixture
def visit(browser):
    """Opens a page. An error in its console fails the test, unless `page.errors` is cleared."""
    pages = []

    def open_page(url, size=(1280, 800), locale="en-GB", **options):
        viewport = {"width": size[0], "height": size[1]}
        page = browser.new_context(viewport=viewport, locale=locale, **options).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.errors = []
        page.on("console", lambda said: said.type == "error" and page.errors.append(said.text))
        page.on("pageerror", lambda error: page.errors.append(error.stack))
        pages.append(page)
        page.goto(url)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []
