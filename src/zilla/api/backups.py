"""Backups. A file is no JSON, so each host carries it in its own way, and hands over a path."""

from pathlib import Path

from zilla.api.routes import Answer, Call, Number, Request, route
from zilla.core.errors import printable
from zilla.service import backups

_LONGEST_NAME = 100


class BackupSize(Request):
    bytes: Number


class Restored(Answer):
    kept: str  # where what was replaced lies now; empty if nowhere


@route("restore/size")
def check_size(call: Call, request: BackupSize) -> Answer:
    """Asked first, so that a file which is too large need not be sent."""
    require_room(call, request.bytes)
    return Answer()


def require_room(call: Call, size: int) -> None:
    if size > call.host.largest_backup_mb * 2**20:
        raise backups.too_large(call.host.largest_backup_mb)


def restore(call: Call, file: Path, name: str) -> Restored:
    """`name` is what the player knows the file by."""
    kept = backups.restore(call.casino, file, name[:_LONGEST_NAME] or file.name)
    if call.host.sharing:
        call.host.sharing.stop()  # the game that the guests were invited to is gone
    call.host.table = call.casino.usual_table().id
    return Restored(printable(str(kept or "")))
