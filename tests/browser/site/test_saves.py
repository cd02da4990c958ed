"""What is played in the browser stays played."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.driving import call, cards, control, press, stat, wait_for_rest
from tests.browser.test_backups import restore
from tests.support import ROOT, play_at

LOSING = ("--top", "TS TH 9D")
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (this.name !== "head") return request;
    const error = new DOMException("", "QuotaExceededError");
    Object.defineProperty(this.transaction, "error", { value: error });
    this.transaction.abort();
  };
}"""


def test_a_reload_resumes_the_round_and_undoes_no_loss(start, visit):
    page = visit(start(*LOSING).url)
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true); }")
    press(page, "stand")
    assert page.evaluate("window.asked")
    page.reload()
    expect(page.locator(".result")).to_contain_text("−€5.00")
    press(page, "next")
    hand = cards(page, "player")
    page.reload()
    wait_for_rest(page)
    assert (cards(page, "player"), stat(page, "balance").inner_text()) == (hand, "€40.00")


def test_two_tabs_racing_never_act_twice_and_lose_nothing(start, visit, tmp_path):
    url = start().url
    tabs = [visit(url), visit(url)]
    race = """async (own) => {
      const { call } = await import("./js/api.js");
      const taken = [];
      for (let turn = 0; turn < 120; turn++) {
        const table = turn % 2 ? own : "zilla";
        const { revision, moves, commands } = await call("sit", { table });
        const action = moves.findLast((move) => move.live)?.action;
        const answer = await (action
          ? call("move", { table, revision, action })
          : call("command", { table, revision, command: commands[0] }));
        if (!answer.stale) taken.push([table, answer.revision]);
      }
      return taken;
    }"""
    for tab, own in zip(tabs, ("classic", "vegas"), strict=True):
        wait_for_rest(tab)
        tab.evaluate(f"(own) => {{ window.race = () => ({race})(own); }}", own)
    for tab in tabs:
        tab.evaluate("() => { window.raced = window.race(); }")
    taken = [step for tab in tabs for step in tab.evaluate("window.raced")]
    for table in ("zilla", "classic", "vegas"):
        revisions = sorted(revision for name, revision in taken if name == table)
        last = call(tabs[0], "sit", table=table)["revision"]
        assert revisions == list(range(last - len(revisions) + 1, last + 1))
    assert 180 <= len(taken) < 240, "the tabs must have got in each other's way"
    (tmp_path / "raced").write_bytes(hosts.stored_in_browser(tabs[1]))
    with closing(sqlite3.connect(tmp_path / "raced")) as saved:
        assert saved.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_move_stores_a_few_pages_however_many_there_are(start, visit, casino):
    play_at(casino, "vegas", 600)
    page = visit(start(*LOSING).url)
    wait_for_rest(page)
    before = hosts.stored_in_browser(page)
    page.evaluate("""() => {
      const put = IDBObjectStore.prototype.put;
      window.puts = 0;
      IDBObjectStore.prototype.put = function (...given) {
        window.puts++;
        return put.apply(this, given);
      };
    }""")
    press(page, "stand")
    assert 0 < page.evaluate("window.puts") < 15 < len(before) / 4096 / 3


def test_full_storage_is_said_and_play_goes_on_with_hints(start, visit):
    page = visit(start("--top", "2S TH 3D 4C").url)
    press(page, "hit")
    page.evaluate(FILL_UP)
    press(page, "hit")
    expect(page.locator(".notices")).to_contain_text("Your browser's storage is full")
    assert cards(page, "player") == ["2S", "3D", "4C"]
    control(page, "hint").click()
    expect(page.locator(".hint")).to_be_visible()
    page.reload()
    wait_for_rest(page)
    assert cards(page, "player") == ["2S", "3D"]


def test_refused_storage_is_said_and_play_goes_on(start, visit):
    page = visit(start().url, locale="de")
    page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    page.reload()
    expect(page.locator(".notices")).to_contain_text("lässt diese Seite nichts speichern")
    press(page, "stand")
    assert len(call(page, "history")["rows"]) == 1


@pytest.mark.parametrize(
    ("offset", "spoiler", "said"), [(60, b"\0\0\0\x63", "newer version"), (0, b"junk", "damaged")]
)
def test_saves_that_cannot_be_used_are_left_as_they_are(start, visit, offset, spoiler, said):
    page = visit(start().url)
    wait_for_rest(page)
    content = bytearray(hosts.stored_in_browser(page))
    content[offset : offset + len(spoiler)] = spoiler
    hosts.store_in_browser(page.context, page.url.partition("#")[0], content)
    page.reload()
    expect(page.locator(".notices")).to_contain_text(said)
    press(page, "stand")
    assert hosts.stored_in_browser(page) == content


def test_a_watch_is_held_until_another_tab_moves(start, visit):
    url = start(*LOSING).url
    watching, playing = visit(url), visit(url)
    revision = call(watching, "sit", table="zilla")["revision"]
    watching.evaluate(
        """async (revision) => {
          const { call } = await import("./js/api.js");
          window.news = call("watch", { table: "zilla", revision });
        }""",
        revision,
    )
    call(watching, "help", table="zilla")
    press(playing, "stand")
    assert watching.evaluate("window.news")["state"]["revision"] == revision + 1


def test_what_a_restore_replaces_is_downloaded_as_a_backup(start, visit):
    page = visit(start(*LOSING).url)
    press(page, "stand")
    with page.expect_download() as download:
        restore(page, ROOT / "tests" / "fixtures" / "format-1.sqlite3")
    expect(page.get_by_role("alert")).to_contain_text(download.value.suggested_filename)
    with closing(sqlite3.connect(download.value.path())) as kept:
        assert kept.execute("SELECT kind, net FROM history").fetchall() == [("round", -500)]
