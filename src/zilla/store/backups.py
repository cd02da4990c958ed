"""Backup files: one plain SQLite file with everything, made and read by SQLite's backup call."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from zilla.core import records
from zilla.core.errors import IllegalError, UnreadableError, ZillaError, printable
from zilla.store import games, schema, seating, tables
from zilla.store.database import Database, copy_database, open_to_read
from zilla.store.failures import FAILURES, StorageError, explain

LARGEST_MB = 1024
_LAYOUT = "SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"


def write(database: Database, path: Path) -> None:
    """An earlier backup of that name is replaced whole or not at all; any other file is left."""
    label = printable(str(path))
    require_folder_for(path)
    is_live = path.exists() and database.path and path.samefile(database.path)
    if is_live or (path.exists() and not holds_saved_games(path)):
        raise IllegalError(
            "backup_exists", "{path} exists and is not a backup. Choose another name.", path=label
        )
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            database.copy_to(Path(folder, "backup"))
            Path(folder, "backup").replace(path)
    except FAILURES as failure:
        raise explain(failure, label) from failure


@contextmanager
def checked(path: Path, name: str) -> Iterator[Database]:
    """A copy of the backup in the current format, if all of it is sound. Errors say `name`."""
    if not path.is_file():
        raise UnreadableError("backup_missing", "There is no file {path}.", path=name)
    if path.stat().st_size > LARGEST_MB * 2**20:
        raise too_large(LARGEST_MB)
    if not holds_saved_games(path):
        raise UnreadableError("not_a_backup", "{path} is not a backup of Zilla's.", path=name)
    with TemporaryDirectory() as folder:
        try:
            copy = _sound_copy(path, Path(folder, "backup"))
        except (*FAILURES, StorageError) as failure:
            raise _refusal(failure, name) from failure
        with closing(copy):
            yield copy


def require_folder_for(path: Path) -> None:
    if not os.path.isdir(path.parent):
        raise UnreadableError(
            "folder_missing", "There is no folder {path}.", path=printable(str(path.parent))
        )


def too_large(megabytes: int) -> IllegalError:
    return IllegalError("backup_too_large", "A backup may be {most} MB at most.", most=megabytes)


def holds_saved_games(path: Path) -> bool:
    """By the header alone, which holds the application's id at byte 68."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(72)[68:] == schema.APPLICATION_ID.to_bytes(4)
    return False


def _sound_copy(path: Path, scratch: Path) -> Database:
    with closing(open_to_read(path)) as source:
        copy_database(source, scratch)
    copy = Database(scratch, write_ahead=False)
    try:
        with copy.decoding(), closing(Database()) as new:
            if (
                copy.rows(_LAYOUT) != new.rows(_LAYOUT)
                or copy.value("PRAGMA integrity_check") != "ok"
                or copy.rows("PRAGMA foreign_key_check")
            ):
                raise ValueError(path)
            for table in tables.load(copy):
                if saved := games.load(copy, table.id):
                    records.restore(saved.snapshot)
                    seating.read(saved.seating)
        games.renew_revisions(copy)
    except StorageError:
        copy.close()
        raise
    return copy


def _refusal(failure: Exception, name: str) -> ZillaError:
    error = failure if isinstance(failure, StorageError) else explain(failure, name)
    if error.code == "storage_newer":
        return UnreadableError(
            "backup_newer", "{path} is from a newer Zilla. Update Zilla to restore it.", path=name
        )
    if error.code in ("storage_damaged", "storage_failed"):
        return UnreadableError("backup_damaged", "The backup {path} is damaged.", path=name)
    return error
