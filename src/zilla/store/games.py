"""The current game of each table."""

from dataclasses import dataclass

from zilla.core.cards import card_codes, parse_cards
from zilla.core.money import from_cents, to_cents
from zilla.core.records import Account, Snapshot
from zilla.store import formats
from zilla.store.database import Database

MOST_HINT_BITS = 63


@dataclass(frozen=True, slots=True)
class SavedGame:
    snapshot: Snapshot
    revision: int


def load(database: Database, table: str) -> SavedGame | None:
    rows = database.rows(
        "SELECT rules, game, round, balance, deposited, shoe, record, revision"
        " FROM games JOIN rule_sets ON id = rule_set WHERE table_name = ?",
        [table],
    )
    if not rows:
        return None
    rules, game, round_, balance, deposited, shoe, record, revision = rows[0]
    with database.decoding():
        snapshot = Snapshot(
            formats.read_rules(rules),
            int(game),
            int(round_),
            (Account(1, from_cents(int(balance)), from_cents(int(deposited))),),
            tuple(parse_cards(shoe)),
            formats.read_record(record) if record else None,
        )
        return SavedGame(snapshot, int(revision))


def save(database: Database, table: str, saved: SavedGame, hinted: int = 0) -> None:
    game = saved.snapshot
    database.write(
        "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            table,
            formats.rule_set_id(database, game.rules),
            saved.revision,
            game.game_number,
            game.round_number,
            to_cents(game.accounts[0].balance),
            to_cents(game.accounts[0].deposited),
            card_codes(game.shoe),
            formats.write_record(game.round) if game.round else None,
            hinted,
        ],
    )


def revision(database: Database, table: str) -> int | None:
    found: int | None = database.value("SELECT revision FROM games WHERE table_name = ?", [table])
    return found


def hinted(database: Database, table: str) -> int:
    """Bit n is set if the round's decision n was made with a hint."""
    return int(database.value("SELECT hinted FROM games WHERE table_name = ?", [table]) or 0)


def note_hint(database: Database, table: str, at_revision: int, decision: int) -> bool:
    """Mark a decision as hinted. False if the game has moved on."""
    changed = database.write(
        "UPDATE games SET hinted = hinted | ? WHERE table_name = ? AND revision = ?",
        [1 << decision if decision < MOST_HINT_BITS else 0, table, at_revision],
    )
    return changed > 0


def delete(database: Database, table: str) -> None:
    database.write("DELETE FROM games WHERE table_name = ?", [table])
