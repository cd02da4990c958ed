"""Later visits start from a snapshot of Python's memory, which must hold nothing of the first."""

import json
import time

from tests.browser.driving import call, press, wait_for_rest
from tests.browser.site.probing import in_pyodide

CACHE = "caches.open('zilla snapshot /blackjack/')"
KEPT = f"{CACHE}.then((cache) => cache.keys()).then((keys) => keys.map((key) => key.url))"
SPOIL = f"(url) => {CACHE}.then((cache) => cache.put(url, new Response('junk')))"
SIZE = "(url) => caches.match(url).then((kept) => kept?.blob()).then((memory) => memory?.size ?? 0)"
WHAT_A_VISIT_SEES = """
import json, random, time
from datetime import datetime
from pyodide_js._api import config
from zilla.core.deck import Deck
deck = Deck(6)
deck.shuffle()
json.dumps({
    "restored": not config._makeSnapshot,
    "shoe": str(deck.cards),
    "number": random.random(),
    "time": time.time(),
    "offset": datetime.now().astimezone().strftime("%z"),
})"""


def wait_for(page, function):
    """Playwright's own waiting would take a promise for a yes."""
    deadline = time.monotonic() + 30
    while not (found := function()):
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)
    return found


def test_each_visit_has_its_own_shoe_numbers_and_clock(start, visit, site):
    page = visit(start().url)
    wait_for(page, lambda: page.evaluate(KEPT))
    session, visits = page.context.new_cdp_session(page), []
    for zone in ("Asia/Kolkata", "Pacific/Honolulu"):
        session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        began = time.time()
        visits.append(in_pyodide(site, page, WHAT_A_VISIT_SEES))
        assert began < visits[-1]["time"] < time.time()
    one, other = visits
    assert one["restored"]
    assert other["restored"]
    assert one["shoe"] != other["shoe"]
    assert one["number"] != other["number"]
    assert (one["offset"], other["offset"]) == ("+0530", "-1000")


def test_a_snapshot_that_cannot_be_used_is_replaced(start, visit):
    page = visit(start().url)
    (url,) = wait_for(page, lambda: page.evaluate(KEPT))
    call(page, "history")  # or the second worker might still be keeping one
    page.evaluate(SPOIL, url)
    page.reload()
    press(page, "stand")
    wait_for(page, lambda: page.evaluate(SIZE, url) > len("junk"))


def test_another_version_does_not_start_from_it(start, visit, site):
    page = visit(start().url)
    (old,) = wait_for(page, lambda: page.evaluate(KEPT))
    version = json.loads(page.locator("#build").text_content())["runtime"]["version"]
    site.files["index.html"] = site.files["index.html"].replace(version.encode(), b"newer")
    page.reload()
    wait_for_rest(page)
    wait_for(page, lambda: page.evaluate(KEPT) == [old.replace(version, "newer")])
