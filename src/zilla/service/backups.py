"""Backing up everything that is saved, and putting a backup in its place."""

from datetime import datetime
from itertools import count
from pathlib import Path

from zilla.core.errors import printable
from zilla.service import invitations
from zilla.service.casino import Casino
from zilla.store import backups
from zilla.store.backups import LARGEST_MB, holds_saved_games, require_folder_for, too_large
from zilla.store.database import COMPANION_SUFFIXES, Database
from zilla.store.failures import explain

__all__ = [
    "LARGEST_MB",
    "back_up",
    "explain",
    "holds_saved_games",
    "require_folder_for",
    "restore",
    "too_large",
]

_BEYOND_USE = ("storage_damaged", "storage_newer")


def back_up(casino: Casino, path: Path) -> None:
    backups.write(casino.database, path)


def restore(casino: Casino, path: Path, name: str | None = None) -> Path | None:
    """Check the file, keep what is saved now, and replace it. Returns where that was kept.

    A refusal calls the file `name`, and has changed nothing.
    """
    with backups.checked(path, printable(name or str(path))) as backup:
        problem, home = casino.unsaved_because, casino.path
        if home and problem and problem.code not in _BEYOND_USE:
            raise problem
        invitations.withdraw(Casino(backup))  # or a link that was voided since would work again
        kept = _place_to_keep(home) if home else None
        with casino.database.thread_lock():
            if home and kept and problem:
                _move(home, kept)
                casino.use(Database(home))
            elif kept:
                backups.write(casino.database, kept)
            casino.database.replace_with(backup)
            casino.use(casino.database)
    return kept


def _place_to_keep(home: Path) -> Path:
    stem = f"{home.name}.before-restore-{datetime.now():%Y-%m-%d}"
    names = (home.with_name(f"{stem}-{number}.backup") for number in count(1))
    return next(name for name in names if not name.exists())


def _move(home: Path, kept: Path) -> None:
    """A file that cannot be read cannot be copied by SQLite either."""
    try:
        for suffix in ("", *COMPANION_SUFFIXES):
            if Path(f"{home}{suffix}").exists():
                Path(f"{home}{suffix}").rename(f"{kept}{suffix}")
    except OSError as failure:
        raise explain(failure, printable(str(home))) from failure
