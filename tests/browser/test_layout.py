"""Nothing scrolls, sticks out or is covered at the table; axe-core finds nothing on any page."""

import pytest

from tests.browser.driving import confirm, control, press, wait_for_rest
from tests.support import always_stand, play_at

SIZES = [(360, 640), (768, 1024), (1024, 640), (1440, 900), (1920, 1080)]
SCENES = {
    "ten cards": ("zilla", "2S TH 2H 2D 2C 2S 2D AH AD AC AS", ["hit"] * 9),
    "insurance": ("vegas", "8S AH 8H 5C", ["next"]),
    "even money": ("vegas", "AS AH KH 5C", ["next"]),
    "long split hands": (
        "vegas",
        "8S 6H 8D TC 8H 8C 2S 2D 2H 2C AS 2S 2D 2H 2C AD 2S 2D 2H 2C AH 2S 2D 2H 2C AC",
        ["next", *["split"] * 3, *[*["hit"] * 4, "stand"] * 3, *["hit"] * 4],
    ),
    "every move": ("vegas", "8S AH 8H 5C", ["next", "decline"]),
    "four hands": (
        "vegas",
        "8S 6H 8H TC 8D 8C 3S TS 2H 2D 3D 2C 4D KC",
        ["next", "split", "split", "split", "double", "hit", "hit", "stand"],
    ),
}
FAULTS = """() => {
  const page = document.documentElement;
  const faults = [];
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
  for (const part of document.querySelectorAll(".hint, .dock button")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too narrow: ${part.textContent}`);
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`too low: ${part.textContent}`);
  }
  const parts = ".card, .total, .stake, .dock button, .stats dd, #cards-left, .plate p";
  for (const part of document.querySelectorAll(parts)) {
    const box = part.getBoundingClientRect();
    if (!box.width || !box.height) continue;
    // Of a card it is the index, in the top left corner, that must show.
    const [across, down] = part.matches(".card") ? [0.22, 0.12] : [0.5, 0.5];
    const top = document.elementFromPoint(box.x + box.width * across, box.y + box.height * down);
    if (!part.contains(top)) faults.push(`covered: ${part.className} ${part.textContent}`);
  }
  return faults;
}"""


@pytest.mark.parametrize("scene", SCENES)
def test_the_table_fits_every_screen(start, visit, scene):
    table, top, moves = SCENES[scene]
    page = visit(start("--table", table, "--top", top).url, locale="de")
    press(page, *moves)

    def faults():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            yield from (f"{width}x{height}: {fault}" for fault in page.evaluate(FAULTS))

    found = list(faults())
    control(page, "hint").click()
    page.locator(".hint").wait_for()
    found += [f"with a hint, {fault}" for fault in faults()]
    while not page.locator(".result").count():
        press(page, "decline" if control(page, "decline").count() else "stand")
    found += [f"at the end, {fault}" for fault in faults()]
    assert found == []


@pytest.mark.parametrize(("size", "locale"), [((360, 640), "de"), ((1440, 900), "en")])
def test_axe_finds_nothing_and_no_page_is_too_wide(start, visit, axe, casino, size, locale):
    play_at(casino, "vegas", 45, always_stand)
    url = start().url
    page = visit(url, size=size, locale=locale)
    page.evaluate(axe)
    found = []

    def inspect(name, ready):
        page.locator(ready).first.wait_for()
        for violation in page.evaluate("axe.run()")["violations"]:
            found.append((name, violation["id"], violation["nodes"][0]["html"][:100]))
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((name, "too wide"))

    wait_for_rest(page)
    control(page, "hint").click()
    inspect("table", ".hint")
    for opener in ("[data-command=help]", "header > .icon:last-child"):
        page.click(opener)
        inspect(opener, "dialog")
        page.keyboard.press("Escape")
    for address, ready in {
        "table?name=vegas": ".chips:visible",
        "tables": ".table-card:last-child .edge:has-text('%')",
        "editor": ".edge:has-text('%')",
        "history": ".canvas svg",
        "chart": ".cell",
        "review": ".overlaid",
        "replay?entry=1": ".slot",
        "drill": ".slot",
        "counting": "form",
        "table?name=nowhere": ".empty",
        "simulate": "form",
    }.items():
        page.goto(f"{url}#/{address}")
        inspect(address, f".page:focus-within {ready}")
    for question, ready in (("counting", ".counts"), ("sessions", "polygon")):
        page.check(f"[value={question}]")
        page.fill("[name=rounds]", "3M" if question == "counting" else "50")
        page.click("form .primary")
        inspect(question, ready)
    page.goto(f"{url}#/table")
    control(page, "quit").click()
    inspect("question", "dialog")
    confirm(page)
    inspect("goodbye", ".goodbye")
    assert found == []
