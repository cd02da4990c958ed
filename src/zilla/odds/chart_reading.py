"""A chart from CSV, as people keep it in a spreadsheet. docs/charts.md lists the forms."""

import csv
import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from zilla.core.cards import ACE, VALUES
from zilla.core.errors import UnreadableError, ZillaError, excerpt
from zilla.core.moves import Action
from zilla.odds import chart_words as words
from zilla.odds.cells import Cell, Kind, Row, value_name
from zilla.odds.chart_words import LETTERS, MOVE_WORDS, Letters
from zilla.odds.entries import Entry

AS_BASIC = "basic"  # in place of a move
_UPCARDS_IN_A_HEADER = 5
_MOVES_IN_A_ROW = 3  # a line with fewer, and with no hand, is a title or a legend


class _Field(NamedTuple):
    row: int  # from 1
    column: int  # from 0
    written: str
    text: str  # as `words.plain` has it

    def refused(self, cause: ZillaError) -> UnreadableError:
        return UnreadableError(
            "chart_place",
            "Row {row}, column {column}: {cause}",
            row=str(self.row),
            column=_column_name(self.column),
            cause=cause,
        )


_Line = list[_Field]
_Header = dict[int, int]  # the upcard of each column


class _Part:
    """Hard totals, soft totals or pairs: what a bare number in the column of the hands means."""

    def __init__(self) -> None:
        self.kind: Kind = "hard"
        self._has_rows = False
        self._unknown_heading: _Field | None = None

    def read_heading(self, field: _Field, stands_alone: bool) -> None:
        if kind := words.section(field.text):
            self.kind, self._has_rows, self._unknown_heading = kind, False, None
        elif self._has_rows and stands_alone and words.may_be_heading(field.text):
            self._unknown_heading = field

    def add_row(self, label: _Field) -> None:
        self._has_rows = True
        if self._unknown_heading and words.depends_on_section(label.text):
            raise self._unknown_heading.refused(
                UnreadableError(
                    "chart_heading",
                    '"{text}" does not say what kind of hand "{hand}" is. Write Hard, Soft or'
                    " Pairs as the heading.",
                    text=excerpt(self._unknown_heading.written.strip()),
                    hand=excerpt(label.written.strip()),
                )
            )


def entries_in(text: str) -> dict[Cell, Entry]:
    lines = _lines(text)
    moves = list(_moves(lines))
    letters = _letters_of([field for _, field in moves], lines)
    entries: dict[Cell, Entry] = {}
    first: dict[Cell, _Field] = {}
    for cell, field in moves:
        entry = _entry(field, cell, letters)
        if entries.setdefault(cell, entry) is not entry:
            raise field.refused(
                UnreadableError(
                    "chart_twice",
                    "This hand has another move against this upcard in row {row}, column {column}."
                    " Write soft hands as A,7 and pairs as 8,8.",
                    row=str(first[cell].row),
                    column=_column_name(first[cell].column),
                )
            )
        first.setdefault(cell, field)
    if not entries:
        raise UnreadableError("chart_empty", "There is no row of moves below the upcards.")
    return entries


def _lines(text: str) -> list[_Line]:
    """Split by the separator that gives a header. Line by line, so a stray quote hides no rows."""
    for separator in ",;\t":
        lines = []
        for row, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
            fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            lines.append([_Field(row, n, each, words.plain(each)) for n, each in enumerate(fields)])
        if any(map(_upcards, lines)):
            return lines
    raise _no_header()


def _moves(lines: list[_Line]) -> Iterator[tuple[Cell, _Field]]:
    header: _Header = {}
    part = _Part()
    for line in filter(None, lines):
        upcards = _upcards(line)
        header = _checked_header(line, upcards) if upcards else header
        start = min(header, default=len(line))
        left = [field for field in line[:start] if field.text]
        filled = [field for field in line if field.text]
        for field in filled if len(filled) == 1 else left:
            part.read_heading(field, stands_alone=len(filled) == 1 or bool(upcards))
        moves = sum(words.is_move(field.text) for field in line)
        if upcards or (not header and moves < _MOVES_IN_A_ROW):
            continue
        if not header:
            raise line[0].refused(_no_header())
        label, fields = _label_and_moves(line, left[-1] if left else line[0], header, part.kind)
        rows = words.rows_named(label.text, part.kind)
        if rows is None and moves >= _MOVES_IN_A_ROW:
            raise label.refused(
                UnreadableError(
                    "chart_hand",
                    '"{text}" is no hand here. Write 16, 17+ or 5-8 for hard totals, A,7 or S18'
                    " for soft ones, and 8,8 for pairs.",
                    text=excerpt(label.written.strip()),
                )
            )
        if rows and any(field.text for _, field in fields):
            part.add_row(label)
            for row in _aces_as_total(rows, part.kind, fields):
                yield from ((Cell(*row, up), each) for up, each in fields if each.text != AS_BASIC)


def _upcards(line: _Line) -> _Header:
    """Empty unless the line is a header."""
    found = {field.column: value for field in line if (value := words.card_value(field.text))}
    return found if len(set(found.values())) >= _UPCARDS_IN_A_HEADER else {}


def _checked_header(line: _Line, upcards: _Header) -> _Header:
    seen = set()
    for field in (line[column] for column in upcards):
        if field.text in seen:
            raise field.refused(
                UnreadableError(
                    "chart_upcard_twice",
                    'The upcard "{text}" comes twice. Put the parts of a chart below each other.',
                    text=excerpt(field.written.strip()),
                )
            )
        seen.add(field.text)
    if missing := [value_name(up) for up in VALUES if up not in upcards.values()]:
        after = range(min(upcards), max(upcards) + 2)
        gap = next(column for column in after if column not in upcards)
        raise _at(line, gap).refused(
            UnreadableError(
                "chart_upcard_missing", "These upcards are missing: {cards}.", cards=tuple(missing)
            )
        )
    no_corner = 0 in upcards  # the column of the hands has no field in the header
    return {column + no_corner: up for column, up in upcards.items()}


def _label_and_moves(
    line: _Line, label: _Field, header: _Header, kind: Kind
) -> tuple[_Field, list[tuple[int, _Field]]]:
    """A row that is one field too long has a hand such as A,7 without quotes."""
    beyond = _at(line, max(header) + 1)
    too_long = words.is_move(beyond.text)
    if too_long:
        label = label._replace(text=f"{label.text},{line[min(header)].text}")
        if words.rows_named(label.text, kind) is None:
            raise beyond.refused(
                UnreadableError("chart_extra_move", "There is no upcard above this move.")
            )
    return label, [(up, _at(line, column + too_long)) for column, up in header.items()]


def _aces_as_total(rows: list[Row], kind: Kind, fields: list[tuple[int, _Field]]) -> list[Row]:
    """Among the soft totals, A,A is soft 12 unless it is split."""
    known = MOVE_WORDS | LETTERS["en"] | LETTERS["de"]
    entries = [known.get(words.move_text(field.text)) for _, field in fields]
    splits = any(entry and Action.SPLIT in entry.moves for entry in entries)
    return [("soft", ACE + 1)] if (rows, kind, splits) == ([("pair", ACE)], "soft", False) else rows


def _letters_of(fields: list[_Field], lines: list[_Line]) -> Letters:
    """By the first letter that only one language has. The other's are then unknown."""
    for field in fields:
        languages = [code for code in LETTERS if words.move_text(field.text) in LETTERS[code]]
        if len(languages) == 1:
            return languages[0]
    unclear = next((field for field in fields if field.text == "h"), None)
    if unclear and any(words.is_german(field.text) for line in lines for field in line):
        raise unclear.refused(
            UnreadableError("chart_h", 'H may be "Hit" or "Halten" here. Write the word out.')
        )
    return "en"


def _entry(field: _Field, cell: Cell, letters: Letters) -> Entry:
    text = words.move_text(field.text)
    entry = MOVE_WORDS.get(text) or LETTERS[letters].get(text)
    if entry is None:
        raise field.refused(
            UnreadableError(
                "chart_move",
                '"{text}" is no move. With the letters of this chart, write one of: {known}.',
                text=excerpt(field.written.strip()),
                known=tuple(words.GERMAN_LETTERS.values() if letters == "de" else Entry),
            )
            if text
            else UnreadableError("chart_blank", "The move is missing.")
        )
    if cell.kind != "pair" and Action.SPLIT in entry.moves:
        raise field.refused(
            UnreadableError("chart_split", "Only a pair can be split. Write pairs as 8,8.")
        )
    return entry


def _at(line: _Line, column: int) -> _Field:
    return line[column] if column < len(line) else _Field(line[0].row, column, "", "")


def _column_name(column: int) -> str:
    """As a spreadsheet has it: A to Z, then AA."""
    before, last = divmod(column, len(ascii_uppercase))
    return (_column_name(before - 1) if before else "") + ascii_uppercase[last]


def _no_header() -> UnreadableError:
    return UnreadableError(
        "chart_header",
        "A chart needs a row of the upcards, 2 to 10 and A, above its moves. Save it as CSV, with"
        " commas, semicolons or tabs.",
    )
