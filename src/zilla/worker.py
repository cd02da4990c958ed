"""The game inside a browser's worker. page/site/worker.js drives this, and stores its file."""

from decimal import Decimal
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from zilla.api import Api, Caller
from zilla.api.backups import restore
from zilla.core.errors import ZillaError
from zilla.language import catalogue
from zilla.language.detection import browser_language
from zilla.service.backups import back_up
from zilla.service.casino import Casino, StorageError
from zilla.store.database import Database

DATABASE = "/zilla.sqlite3"
# A phone must hold several copies of it in memory.
_LARGEST_BACKUP_MB = 200

_CAUSES = {
    "refused": StorageError(
        "browser_refused", "Your browser does not let this site store anything."
    ),
    "full": StorageError("browser_full", "Your browser's storage is full."),
    "newer": StorageError(
        "browser_newer",
        "Your saved games are from a newer version and have been left as they are. "
        "Close all of the game's tabs, and open it again.",
    ),
    "damaged": StorageError(
        "browser_damaged",
        "Your saved games are damaged and have been left as they are. "
        "Clear this site's data in the browser to start afresh.",
    ),
}


class Worker:
    _api: Api | None = None
    _is_open = False

    def open(self, unsaved_because: str) -> str:
        """Before each call. Returns why the file cannot be used, or nothing."""
        if not (self._api and self._is_open):
            try:
                casino = Casino(Database(Path(DATABASE), write_ahead=False))
            except StorageError as problem:
                return "newer" if problem.code == "storage_newer" else "damaged"
            self._api = self._api or Api(casino, largest_backup_mb=_LARGEST_BACKUP_MB)
            self._api.casino, self._is_open = casino, True
        self._api.casino.unsaved_because = _CAUSES.get(unsaved_because)
        return ""

    def close(self) -> None:
        """Before the file is put back to an earlier state."""
        if self._api:
            self._api.casino.close()
        self._is_open = False

    def call(self, route: str, body: Any, name: str, language: str, languages: str) -> bytes:
        """`body` is an array of JavaScript's; `name` is that of the file it came from, if any.

        The answer is JSON, or a backup. That of a restore is a backup of what it has replaced.
        """
        assert self._api
        api, caller = self._api, Caller(language, languages)
        if route == "start":
            api.table = api.casino.usual_table().id
        if route not in ("backup", "restore"):
            return api.call(route, body.to_bytes(), caller).body
        with TemporaryDirectory() as folder:
            file = Path(folder, "backup")
            try:
                if route == "backup":
                    back_up(api.casino, file)
                else:
                    file.write_bytes(body.to_bytes())
                    Path(restore(api.call_by(caller), file, name).kept).replace(file)
                return file.read_bytes()
            except ZillaError as error:
                return api.refuse(error, caller).body


def load_the_table(languages: str) -> None:
    """What the first screen needs, to go into the snapshot. It must hold nothing of one visit."""
    import_module("zilla.api.program")
    import_module("zilla.api.play")
    catalogue.language(browser_language(languages)).money(Decimal(1))


def load_the_odds() -> None:
    """So that the first hint need not wait for NumPy."""
    import_module("zilla.odds.solution")
