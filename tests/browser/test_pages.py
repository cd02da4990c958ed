import json
import re

from playwright.sync_api import expect

from tests.browser.driving import answer_to, control, go_to, press, stat, wait_for_rest
from tests.support import always_stand, play_at


def test_a_table_made_in_the_editor_is_played_and_its_name_stays_text(start, visit):
    name = "<img src=x onerror=alert(1)>#?&"
    page = visit(start().url + "#/editor")
    expect(page.locator(".edge")).to_contain_text("0.33%")
    page.get_by_label("Blackjack pays").select_option("6:5")
    expect(page.locator(".edge")).to_contain_text("1.69%")
    page.get_by_label("Decks").fill("9")
    expect(page.locator(".problem")).to_contain_text("Decks must be a whole number from 1 to 8")
    page.get_by_label("Decks").fill("2")
    page.get_by_label("Name").fill(name)
    page.get_by_role("button", name="Save and play").click()
    expect(page.locator(".corner h1")).to_have_text(name)
    expect(page.locator(".print")).to_contain_text("BLACKJACK PAYS 6:5")
    page.reload()
    expect(page.locator(".corner h1")).to_have_text(name)
    page.get_by_role("link", name="Tables").click()
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".table-card")).to_have_count(5)


def test_the_history_lists_replays_exports_and_erases(start, visit, casino):
    play_at(casino, "vegas", 55)
    play_at(casino, "zilla", 1, always_stand)
    page = visit(start().url + "#/history")
    expect(page.locator(".entries tbody tr")).to_have_count(50)
    page.get_by_role("button", name="Show older").click()
    expect(page.locator(".entries tbody tr")).to_have_count(56)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export JSON").click()
    assert len(json.loads(download.value.path().read_text())) == 56
    page.locator(".entries a").first.click()
    expect(page.locator(".strip")).to_contain_text("Step 1 of 2")
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".result")).to_be_visible()
    page.go_back()
    for answer, rows in (("Cancel", 50), ("Erase history", 0)):
        page.get_by_role("button", name="Erase history").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(page.locator(".entries tbody tr")).to_have_count(rows)


def test_the_chart_marks_the_hand_explains_a_cell_and_prints_on_one_sheet(start, visit):
    page = visit(start("--table", "vegas", "--top", "TS TH 6D 9C").url, locale="de")
    press(page, "next")
    go_to(page, "Lernen")
    expect(page.locator(".cell.current")).to_have_attribute("data-spot", "hard 16 10")
    page.locator(".cell.current").press("ArrowUp")
    expect(page.locator(".details")).to_contain_text("Harte 15 gegen 10")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_mistake_goes_from_the_table_to_the_review_to_the_drill(start, visit):
    page = visit(start("--table", "vegas", "--top", "6S 6H 5D TC 9S").url + "#/review")
    expect(page.locator(".empty")).to_contain_text("Play a few rounds")
    page.get_by_role("link", name="To the table").click()
    press(page, "next", "stand")
    expect(page.locator(".remark")).to_contain_text("Double was better")
    go_to(page, "My results", "Review")
    expect(page.locator(".erred")).to_have_attribute("data-spot", "hard 11 6")
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".remark")).to_have_text("What is your move?")
    assert page.locator(".hint").count() == 0
    page.keyboard.press("d")
    expect(page.locator(".grade")).to_have_text("Right: Double.")
    go_to(page, "Learn", "Drills")
    expect(page.locator(".strip")).to_contain_text("You got this wrong at the table")
    page.keyboard.press("h")
    expect(page.locator("td .level-missed")).to_have_attribute("data-spot", "hard 11 6")
    control(page, "next").click()
    expect(page.locator(".strip")).to_contain_text("New")


def test_the_counting_drill(start, visit):
    page = visit(start().url + "#/counting")
    page.get_by_label("Cards").select_option("10")
    page.get_by_label("Seconds per card").select_option("0.3")
    with answer_to(page, "count/run") as run:
        page.get_by_role("button", name="Start").click()
    ranks = [card["code"][0] for card in run["cards"]]
    count = sum(rank in "23456" for rank in ranks) - sum(rank in "TJQKA" for rank in ranks)
    page.get_by_label("What is the running count?").fill(str(count))
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").first).to_contain_text("Right.")
    page.get_by_label("what is the true count?").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").last).to_contain_text("Not quite. Decks left")


def test_a_simulation_leaves_the_table_playable_and_can_be_cancelled(start, visit):
    page = visit(start().url + "#/simulate")
    page.get_by_label("Rounds").fill("lots")
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_role("status")).to_contain_text('"lots" is not a number of rounds')
    page.get_by_label("Rounds").fill("1e12")
    page.get_by_role("button", name="Simulate").click()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    page.get_by_role("link", name="Play", exact=True).click()
    wait_for_rest(page)
    press(page, "stand", "next")
    expect(stat(page, "round")).to_have_text("2")
    go_to(page, "Learn", "Simulate")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".simulation")).to_contain_text("Stopped early.")
    expect(page.locator(".figures")).to_contain_text("House edge")
