"""What a player stored with any release must open, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support import ROOT, play_at
from zilla.core.cards import card_codes
from zilla.service import export, tables
from zilla.service.casino import Casino, database_path
from zilla.service.drills import StrategyDrill
from zilla.service.past import History
from zilla.service.reviews import Reviewer
from zilla.store import schema

FIXTURES = ROOT / "tests" / "fixtures"


def install(version):
    database_path().parent.mkdir()
    shutil.copyfile(FIXTURES / f"format-{version}.sqlite3", database_path())


def contents(casino):
    """All that the player has, as plain data."""
    database, games = casino.database, {}
    for table in tables.all_tables(database):
        seat = casino.seat(table.name)
        if update := seat.look():
            view = update.view
            games[table.name] = {
                "rules": view.rules.to_plain(),
                "numbers": [view.game_number, view.round_number],
                "money": [str(view.balance), str(view.profit)],
                "hands": [card_codes(hand) for hand in (view.dealer, *view.hands)],
                "moves": list(view.legal_actions),
                "shoe": card_codes(seat.saved.snapshot.shoe),
            }
    review = Reviewer(database, None).report().review
    mastery = StrategyDrill(database, casino.table_in_play("vegas")).mastery()
    return {
        "games": games,
        "history": json.loads("".join(export.as_json(History(database).oldest_first()))),
        "review": [review.rounds, review.decisions, review.hinted_decisions, str(review.mistakes)],
        "mastery": sorted([*spot, level] for spot, level in mastery.items()),
        "settings": {name: casino.settings()[name] for name in ("language", "pace")},
    }


def without_later_fields(now, then):
    if isinstance(then, dict):
        return {key: without_later_fields(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [without_later_fields(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_database_of_each_format_opens_whole(version):
    install(version)
    with closing(Casino.for_play()) as casino:
        stored = json.loads((FIXTURES / f"format-{version}.json").read_text())
        assert without_later_fields(contents(casino), stored) == stored
        history = History(casino.database)
        for entry in history.oldest_first():
            if entry.summary:
                assert history.replay(entry.id).stages[-1][-1].view.balance == entry.balance
        assert not play_at(casino, "vegas", 1).view.in_round


def test_a_migration_backs_up_first(monkeypatch):
    install(1)
    current = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM settings"))
    with closing(Casino.for_play()) as casino:
        assert casino.database.value("PRAGMA user_version") == current + 1
        assert casino.settings()["pace"] == "normal"
    with closing(sqlite3.connect(f"{database_path()}.v1.backup")) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (1,)
        assert ("pace", "fast") in backup.execute("SELECT * FROM settings").fetchall()


def test_a_migration_that_fails_changes_nothing(monkeypatch):
    install(1)
    before = database_path().read_bytes()
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*schema.MIGRATIONS, "DELETE FROM games; DELETE FROM rule_sets")
    )
    assert Casino.for_play().unsaved_because  # the history still needs its rules
    assert database_path().read_bytes() == before
