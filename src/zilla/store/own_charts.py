"""The player's own chart for each table, kept among the settings; and the rounds to make one of."""

import json
from collections.abc import Mapping
from typing import Any

from zilla.store import history, settings
from zilla.store.database import Database


def load(database: Database, table: int) -> dict[str, str]:
    """The entries by the key of their cell."""
    return dict(json.loads(settings.load(database).get(_name(table), "{}")))


def save(database: Database, table: int, entries: Mapping[str, str]) -> None:
    settings.save(database, {_name(table): json.dumps(entries)})


def latest_rounds(database: Database, table: int, limit: int) -> list[Any]:
    """As rows for `history.read_round`."""
    return database.rows(
        f"{history.ROUNDS} WHERE {history.Scope(table).condition('history')} AND kind = 'round'"
        " ORDER BY history.id DESC LIMIT ?",
        [limit],
    )


def _name(table: int) -> str:
    return f"chart {table}"
