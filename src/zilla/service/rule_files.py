"""Reading a table's TOML file, however an editor has saved it."""

import re
import tomllib
from decimal import Decimal
from pathlib import Path

from zilla.core.errors import UnreadableError, ZillaError, excerpt
from zilla.core.rules import Rules
from zilla.service.rule_values import NAME, canonical_keys, given_twice, rules_from
from zilla.text_files import in_file, read_small_file, text_of

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„", '"') | dict.fromkeys("‘’‚", "'") | {"\u00a0": " ", "\ufeff": None}
)
_BARE_VALUE = re.compile(r"""\s*([\w -]+?)\s*=\s*([^\s"'\[{#\\][^"#\\]*)(?:#.*)?""")
_LONGEST_MENDED_LINE = 200
# tomllib's memory grows with the square of a dotted key's parts, and no rule has such a key.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])\s*+(?:{_KEY_PART}\s*+\.\s*+){{16}}")


def read_rule_file(path: Path) -> tuple[str, Rules]:
    """The table's name and its rules. An error names the file."""
    try:
        values = canonical_keys(_without_heading(_parse(text_of(read_small_file(path)))))
        if not values:
            raise UnreadableError(
                "file_empty", 'It holds no rules. Begin with a line such as extends = "vegas".'
            )
        return excerpt(values.get(NAME) or path.stem), rules_from(values)
    except ZillaError as error:
        raise in_file(path.name, error) from None


def _parse(text: str) -> dict[str, object]:
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff").rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        if _DEEP_KEY.search(line) and not line.lstrip().startswith("#"):
            raise _bad_line(number, line)
    try:
        return tomllib.loads("\n".join(map(_mended, lines)), parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as failure:
        place = re.search(r"line (\d+)", str(failure))
        number = int(place[1]) if place else len(lines)
        if str(failure).startswith("Cannot overwrite"):
            key = lines[number - 1].partition("=")[0].strip()
            raise given_twice(excerpt(key)) from None
        raise _bad_line(number, lines[number - 1]) from None


def _bad_line(number: int, line: str) -> UnreadableError:
    return UnreadableError(
        "file_syntax",
        'Line {line} cannot be read: "{text}". Write each rule like decks = 6.',
        line=number,
        text=excerpt(line.strip()),
    )


def _without_heading(values: dict[str, object]) -> dict[str, object]:
    """People put [table] or [rules] above the rules. One such heading means nothing."""
    sections = {key: value for key, value in values.items() if isinstance(value, dict)}
    if len(sections) != 1:
        return values
    heading, below = sections.popitem()
    above = {key: value for key, value in values.items() if key != heading}
    for key in above.keys() & below.keys():
        raise given_twice(excerpt(key))
    return above | below


def _mended(line: str) -> str:
    """A line that TOML would refuse, with straight quotes and a bare value such as True quoted."""
    if len(line) > _LONGEST_MENDED_LINE:
        return line
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        line = line.translate(_TYPOGRAPHY)
        if bare := _BARE_VALUE.fullmatch(line):
            return f'"{bare[1]}" = "{bare[2].strip()}"'
    return line
