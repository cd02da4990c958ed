"""Progress in the index drill, and the best times for counting down a deck."""

from zilla.store.database import Database


def progress(database: Database, table: int) -> dict[str, tuple[int, int, int]]:
    """Level, question number and last history entry, by index."""
    rows = database.rows(
        "SELECT play, CAST(level AS INTEGER), CAST(asked AS INTEGER), CAST(last_entry AS INTEGER)"
        " FROM index_progress WHERE table_id = ?",
        [table],
    )
    return {play: (level, asked, last_entry) for play, level, asked, last_entry in rows}


def save_progress(database: Database, table: int, play: str, now: tuple[int, int, int]) -> None:
    database.write(
        "INSERT OR REPLACE INTO index_progress VALUES (?, ?, ?, ?, ?)", [table, play, *now]
    )


def best_times(database: Database) -> dict[str, int]:
    """Milliseconds by count, the quickest first."""
    query = "SELECT count, milliseconds FROM countdowns WHERE typeof(milliseconds) = 'integer'"
    return dict(database.rows(f"{query} ORDER BY milliseconds"))


def save_best_time(database: Database, count: str, milliseconds: int) -> None:
    database.write("INSERT OR REPLACE INTO countdowns VALUES (?, ?)", [count, milliseconds])
