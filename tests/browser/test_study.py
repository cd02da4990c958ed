"""The editor, the lobby, the history, the chart and the drill, as one leads to another."""

import csv
import io
import random
from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.driving import call, confirm, control, go_to, stat
from tests.support import always_stand, play_at
from zilla import Rules
from zilla.core.money import to_money
from zilla.service.games import Command

VEGAS = Rules.preset("vegas")


def cell(page, key):
    return page.locator(f"[data-spot='{key}']")


def save(page):
    page.get_by_role("button", name="Save and play").click()


def test_the_editor_keeps_what_is_typed_renames_and_offers_the_new_game(start, visit, casino):
    casino.save_table("Kitchen", VEGAS)
    play_at(casino, "Kitchen", 2, always_stand)
    page = visit(start().url + "#/editor?table=Kitchen")
    page.get_by_label("Name").fill("Cellar")
    page.get_by_label("Dealer hits soft 17").check()
    page.get_by_label("Surrender against an ace too").uncheck()
    page.get_by_label("takes only the opening bet").check()
    page.get_by_label("Reshuffle below").fill("50%")
    expect(page.locator(".lines")).to_contain_text("156")
    change = "code => import('./js/session.js').then(s => s.changeSetting('language', code))"
    page.evaluate(change, "de")
    expect(page.get_by_label("Geber zieht bei weicher 17")).to_be_checked()
    page.evaluate(change, "en")
    go_to(page, "Tables")
    page.get_by_role("link", name="Edit: Kitchen").click()
    expect(page.get_by_label("Reshuffle below")).to_have_value("50%")
    save(page)
    page.get_by_role("dialog").get_by_role("button", name="New game").click()
    expect(stat(page, "game")).to_have_text("2")
    changes = {"surrender_against_ace": False, "original_bets_only": True, "reshuffle_below": 156}
    new = Rules.preset("vegas", dealer_hits_soft_17=True, **changes)
    assert call(page, "editor", table="Cellar")["fields"] == fields_of(page, new)
    assert [table["name"] for table in call(page, "tables")["tables"]][5:] == ["Cellar"]
    assert not call(page, "tables")["tables"][5]["note"]
    go_to(page, "Learn")
    expect(cell(page, "hard 11 11")).to_have_text("D")
    page.get_by_role("link", name="Vegas").click()
    expect(cell(page, "hard 11 11")).to_have_text("H")
    for key in ("hard 12 2", "soft 18 9"):
        cell(page, key).click()
        expect(page.locator(".cell[aria-current]")).to_have_attribute("data-spot", key)


def fields_of(page, rules):
    plain = {k: v if isinstance(v, bool) else str(v) for k, v in rules.to_plain().items()}
    made = call(page, "editor/save", name="Compared", rules=plain)
    fields = call(page, "editor", table=made["id"])["fields"]
    call(page, "editor/delete", table=made["id"])
    return fields


def test_a_removed_table_warns_keeps_its_history_and_stays_removed(start, visit, casino):
    casino.save_table("Kitchen", Rules.preset("zilla"))
    done = play_at(casino, "Kitchen", 3, always_stand)
    casino.game_at("Kitchen").perform(Command.NEXT, done.revision)
    page = visit(start().url + "#/tables")
    stale = page.context.new_page()
    stale.goto(page.url.replace("tables", "editor?table=Kitchen"))
    stale.get_by_label("Decks").fill("2")
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("dialog")).to_contain_text("Its stake of €5.00 goes with the table")
    confirm(page)
    expect(page.locator(".table-card")).to_have_count(5)
    save(stale)
    expect(stale.locator(".problem")).to_contain_text("has been removed. Save again")
    assert len(call(page, "tables")["tables"]) == 5
    save(stale)
    expect(stat(stale, "round")).to_have_text("1")
    go_to(page, "My results", "History")
    expect(page.locator(".entries")).to_be_visible()
    page.locator("#table-picker").select_option(label="Kitchen")
    expect(page.locator(".empty")).to_be_visible()
    page.locator("#table-picker").select_option(label="Kitchen (removed)")
    expect(page.locator(".entries tbody tr")).to_have_count(3)


def test_the_historys_money_is_the_csvs_and_back_returns_to_the_row(start, visit, casino):
    chance = random.Random(1)
    done = play_at(casino, "vegas", 30, lambda view: chance.choice(view.legal_actions))
    casino.game_at("vegas").perform(Command.RESTART, done.revision)
    play_at(casino, "vegas", 40, lambda view: chance.choice(view.legal_actions))
    page = visit(start().url + "#/history?table=vegas")
    expect(page.locator(".canvas .mark")).to_have_count(1)
    page.get_by_role("button", name="Show older").click()
    expect(page.locator(".entries tbody tr")).to_have_count(71)
    page.get_by_label("CSV separator").select_option("tab")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV").click()
    text = download.value.path().read_text("utf-8-sig")
    exported = list(csv.DictReader(io.StringIO(text), delimiter="\t"))[::-1]

    def shown(selector):
        texts = page.locator(selector).all_text_contents()
        return [to_money(text.lstrip("+") or 0, "en") for text in texts]

    for column in ("bet", "staked", "net", "balance"):
        amounts = [Decimal(row[column]) for row in exported]
        assert shown(f"td.{column}") == amounts
        assert shown(f"dd.{column}") == [sum(amounts)] * (column != "balance")
    assert sum(shown("td.staked")) > sum(shown("td.bet"))
    for go_back in (page.go_back, page.locator(".way-back").click):
        page.locator("[data-row='4']").click()
        expect(page.locator(".strip")).to_contain_text("game 1, round 4")
        go_back()
        expect(page.locator("[data-row='4']")).to_be_focused()
        expect(page.locator("[data-row='4']")).to_be_in_viewport()


def test_a_damaged_round_is_named_in_the_history_and_the_review(start, visit, casino):
    play_at(casino, "vegas", 3, always_stand)
    casino.database.write("UPDATE history SET summary = '{', record = '{' WHERE id = 2")
    page = visit(start().url + "#/history")
    expect(page.locator(".problem")).to_contain_text("Entry #2 of the history is damaged")
    expect(page.locator(".entries tbody tr")).to_have_count(3)
    go_to(page, "My results", "Review")
    expect(page.locator(".parts")).to_be_visible()
    expect(page.locator(".problem")).to_contain_text("Entry #2 of the history is damaged")


def test_the_drill_comes_back_to_its_table_and_its_misses(start, visit):
    page = visit(start().url + "#/drill?table=vegas")
    page.get_by_label("Soft", exact=True).check()
    expect(page.locator(".hand.player")).to_contain_text("/")
    control(page, "surrender").click()
    expect(page.locator("td .level-missed")).to_have_count(1)
    expect(page.locator("[data-spot$=' 2']")).to_have_count(16 + 8 + 10)
    page.goto(page.url.partition("?")[0])
    page.reload()
    expect(page.locator("#table-picker")).to_have_value("vegas")
    expect(page.locator(".strip")).to_contain_text("You missed this before")
