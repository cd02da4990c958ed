"""Writing an export to a file that the player has named."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from zilla.core.errors import IllegalError, printable
from zilla.service.backups import holds_saved_games, require_folder_for


def write_out(name: str | None, texts: Iterable[str]) -> None:
    """Without a name, to standard output. As bytes, so that no system changes the line ends."""
    if name:
        require_folder_for(Path(name))
        if holds_saved_games(Path(name)):
            raise IllegalError(
                "output_is_save",
                "{path} holds saved games. Choose another name.",
                path=printable(name),
            )
    with open(name, "wb") if name else nullcontext(sys.stdout.buffer) as file:
        file.writelines(text.encode() for text in texts)
        file.flush()
