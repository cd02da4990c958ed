"""A counter's path in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.driving import answer_to, control, press, stat
from tests.counters import save_plan
from tests.support import hi_lo
from zilla.core.cards import parse_cards


def sheets(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_plan_is_made_printed_on_one_sheet_and_removed(start, visit):
    page = visit(start().url + "#/plan?table=vegas")
    page.get_by_label("Hi-Lo").wait_for()
    page.get_by_label("All", exact=True).check()
    page.get_by_role("button", name="Add a step").click()
    units = page.locator(".ramp-editor input").nth(1)
    units.fill("999")
    page.get_by_role("button", name="Save plan").click()
    expect(page.locator(".plan-form > .problem")).to_contain_text("the largest bet at this table")
    units.fill("4")
    page.get_by_role("button", name="Save plan").click()
    expect(page.locator("[data-spot='hard 12 3']")).to_have_attribute("data-badge", "S≥2")
    expect(page.get_by_role("row", name="+1 or more")).to_contain_text("€20.00")
    assert (sheets(page, "A4"), sheets(page, "Letter")) == (1, 1)
    page.get_by_role("button", name="Remove plan").click()
    page.locator("dialog .danger").click()
    page.get_by_role("button", name="Save plan").wait_for()

    page.evaluate("location.hash = '#/chart?table=vegas'")
    page.get_by_text("show indices").click()
    expect(page.locator(".indexed")).to_have_count(17)
    assert sheets(page, "Letter") == 1


def test_the_table_follows_the_plan(start, visit, casino):
    save_plan(casino, "vegas", count="ko", indices="0", ramp="-30:2")
    page = visit(start("--table", "vegas", "--top", "7S 7H 9D", count="on").url)
    press(page, "next")
    expect(stat(page, "count")).to_have_text("KO −18")
    expect(page.locator(".remark")).to_contain_text("Running count −20: your ramp says €10.00.")


def test_practice_asks_for_the_count_once_and_hides_the_cards_left(start, visit):
    page = visit(start("--table", "vegas", "--top", "TS TH TD TC " * 4, count="ask").url)
    question = page.get_by_label("What is the running count?")
    rounds = 0
    while not question.count():
        press(page, "next", "stand")
        rounds += 1
    expect(page.locator("#cards-left")).to_be_hidden()
    question.fill(str(-4 * rounds))
    page.keyboard.press("Enter")
    expect(page.locator(".count-check")).to_contain_text("Right.")
    expect(question).to_have_count(0)
    page.keyboard.press("Enter")
    expect(control(page, "stand")).to_be_enabled()


def test_retyping_does_not_raise_the_score_and_a_countdown_sets_a_best_time(start, visit):
    page = visit(start().url + "#/counting")
    page.get_by_label("what is the true count?").fill("99")
    page.keyboard.press("Enter")
    expect(page.locator(".score").last).to_contain_text("0 of 1 right.")
    expect(page.get_by_label("what is the true count?")).not_to_be_editable()

    with answer_to(page, "count/deck") as deck:
        page.get_by_label("Countdown").check()
    page.get_by_label("Shown").select_option("2")
    for _ in range(26):
        page.locator(".deck").press("Enter")
    count = hi_lo(parse_cards(" ".join(card["code"] for card in deck["cards"])))
    page.get_by_label("What is the running count?").fill(str(count))
    page.keyboard.press("Enter")
    expect(page.locator(".score")).to_contain_text("Your best:")
