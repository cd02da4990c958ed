"""The text of a small file that a player has saved: a table's rules, or a chart."""

import os
from pathlib import Path

from zilla.core.errors import IllegalError, UnreadableError, ZillaError, printable

LARGEST_FILE_KB = 64
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# A few short lines full of signs look like noise to the library, which would then refuse them.
_ANY_NOISE = 100.0


def read_small_file(path: Path) -> bytes:
    """Stops just past the limit, for `text_of` to refuse."""
    if not os.path.isfile(path):  # also keeps a pipe or a device from being waited on
        raise UnreadableError("file_missing", "There is no such file.")
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE_KB * 1024 + 1)
    except OSError:
        raise UnreadableError("file_unreadable", "The file cannot be read.") from None


def text_of(content: bytes) -> str:
    from charset_normalizer import from_bytes  # it would slow every start

    if len(content) > LARGEST_FILE_KB * 1024:
        raise IllegalError(
            "file_too_large", "The file may be {most} KB at most.", most=LARGEST_FILE_KB
        )
    text = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE).best()
    if text is None:
        raise UnreadableError("file_encoding", "This is not a text file. Save it as UTF-8.")
    return str(text)


def in_file(name: str, cause: ZillaError) -> UnreadableError:
    return UnreadableError("file_cause", "{file}: {cause}", file=printable(name), cause=cause)
