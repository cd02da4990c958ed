"""The best times for counting down a deck."""

from zilla.store.database import Database


def best_times(database: Database) -> dict[str, int]:
    """Milliseconds by count, the quickest first."""
    query = "SELECT count, milliseconds FROM countdowns WHERE typeof(milliseconds) = 'integer'"
    return dict(database.rows(f"{query} ORDER BY milliseconds"))


def save_best_time(database: Database, count: str, milliseconds: int) -> None:
    database.write("INSERT OR REPLACE INTO countdowns VALUES (?, ?)", [count, milliseconds])
