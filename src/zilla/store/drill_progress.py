"""How far the player has come in the strategy drill, for each table and cell of its chart."""

from zilla.store.database import Database


def load(database: Database, table: int) -> dict[str, tuple[int, int, int]]:
    """Level, question number and last history entry, by cell."""
    rows = database.rows(
        "SELECT cell, level, asked, last_entry FROM drill_progress WHERE table_id = ?", [table]
    )
    return {cell: (level, asked, last_entry) for cell, level, asked, last_entry in rows}


def save(database: Database, table: int, cell: str, progress: tuple[int, int, int]) -> None:
    database.write(
        "INSERT OR REPLACE INTO drill_progress VALUES (?, ?, ?, ?, ?)", [table, cell, *progress]
    )


def forget(database: Database, table: int, cell: str) -> None:
    database.write("DELETE FROM drill_progress WHERE table_id = ? AND cell = ?", [table, cell])


def delete(database: Database, table: int) -> None:
    database.write("DELETE FROM drill_progress WHERE table_id = ?", [table])
