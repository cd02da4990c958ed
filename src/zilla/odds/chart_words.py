"""What people write in a chart's spreadsheet: upcards, hands, sections and moves."""

import re
from typing import Literal

from zilla.core.cards import ACE, TEN
from zilla.core.hand import BEST_TOTAL
from zilla.odds.cells import ROWS, Kind, Row
from zilla.odds.entries import Entry

Letters = Literal["en", "de"]

# H is Hit in English and Halten in German, so a file's other letters must tell which it is.
GERMAN_LETTERS = {
    entry: entry.upper().translate(str.maketrans("HSDPR", "ZHVTA")).capitalize() for entry in Entry
}
_GERMAN = {text.lower(): entry for entry, text in GERMAN_LETTERS.items()}
_ENGLISH = {entry.lower(): entry for entry in Entry}
LETTERS: dict[Letters, dict[str, Entry]] = {
    "de": _GERMAN | {"v": Entry.DOUBLE_OR_HIT, "a": Entry.SURRENDER_OR_HIT},
    "en": _ENGLISH
    | {"u" + text[1:]: entry for text, entry in _ENGLISH.items() if text[0] == "r"}
    | dict.fromkeys(("r", "u", "sr", "su", "sur"), Entry.SURRENDER_OR_HIT)
    | {"d": Entry.DOUBLE_OR_HIT, "sp": Entry.SPLIT},
}
MOVE_WORDS = {
    word: entry
    for entry, words in {
        Entry.HIT: "hit ziehen",
        Entry.STAND: "stand halten",
        Entry.DOUBLE_OR_HIT: "double verdoppeln",
        Entry.SPLIT: "split teilen",
        Entry.SURRENDER_OR_HIT: "surrender aufgeben",
    }.items()
    for word in words.split()
}

_CARD_WORDS = (
    "2 two deuce zwei",
    "3 three drei",
    "4 four vier",
    "5 five fünf",
    "6 six sixe sechs",
    "7 seven sieben",
    "8 eight acht",
    "9 nine neun",
    "10 t j q k b d ten jack queen king zehn bube dame könig 10/j/q/k 10-k t-k",
    "11 1 a ace ass asse 1/11",
)
_CARDS = {word: value for value, words in enumerate(_CARD_WORDS, 2) for word in words.split()}
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("hard", "hart", "harte"), "hard"),
    **dict.fromkeys(("soft", "weich", "weiche"), "soft"),
    **dict.fromkeys(("pair", "pairs", "split", "splits", "splitting", "paar", "paare"), "pair"),
}
_INITIALS: dict[str, Kind] = {"h": "hard", "s": "soft", "p": "pair"}
_GERMAN_HEADING = re.compile("hart|weich|paar|geber|spieler")
_FILLERS = re.compile(
    r"\b(totals?|hands?|hände|summen?|your|player|spieler|dealer|geber|up ?card|vs|v)\b|['’]s\b"
)
_REMARK = re.compile(r"\(.*?\)")
_NO_HEADING = re.compile("=|dealer|geber")  # a legend, a rule, or a line above the upcards
_PARTS: dict[Kind, re.Pattern[str]] = {
    "hard": re.compile(r"\b(hard|harte?|(no|without|ohne) (an |ein )?(aces?|ass))\b(?! ?17)"),
    "soft": re.compile(r"\b(soft|weiche?|(with|mit) (an |einem )?(aces?|ass))\b(?! ?17)"),
    "pair": re.compile(r"\b(pairs?|paare?)\b"),
}
_WORDS_IN_A_HEADING = 5
_PREFIX = re.compile(rf"(?:({'|'.join(_KINDS)}) (?:of )?|(hard|soft|pair|[hsp]) ?(?=\d|a$|t$))(.+)")
_TWO_CARDS = re.compile(r"(10|[2-9atjqk]) ?[,;./+-]? ?(10|[2-9atjqk])")
_UPWARDS = re.compile(r"(.+?) ?(?:\+|(?:or|and|&|oder|und) (?:more|up|higher|over|mehr|höher))")
_DOWNWARDS = re.compile(r"(.+?) ?(?:-|(?:or|and|&|oder|und) (?:less|lower|under|below|weniger))")
_RANGE = re.compile(r"(.+?) ?(?:-|\.\.\.?|…|to|bis) ?(.+)")
_LONGEST_LABEL = 40


def plain(cell: str) -> str:
    """In small letters, with single spaces and plain dashes."""
    return " ".join(re.sub("[–—−]", "-", cell).lower().split()).strip("'\"\ufeff\x1a")


def move_text(cell: str) -> str:
    """D/S is Ds."""
    return re.sub("[ /]", "", cell)


def is_move(cell: str) -> bool:
    return any(move_text(cell) in known for known in (MOVE_WORDS, *LETTERS.values()))


def card_value(cell: str) -> int | None:
    word = _FILLERS.sub("", cell).strip(" .")
    return _CARDS.get(word) or _CARDS.get(word.removesuffix("s"))


def section(cell: str) -> Kind | None:
    """The part that a heading names. "Dealer hits soft 17" is a title, and "Soft 18" a hand."""
    said = _words_of(cell)
    kinds = {_KINDS.get(word) for word in said}
    if None in kinds and len(said) <= _WORDS_IN_A_HEADING and rows_named(cell, "hard") is None:
        kinds = {kind for kind, part in _PARTS.items() if part.search(" ".join(said))}
    return kinds.pop() if len(kinds) == 1 else None


def may_be_heading(cell: str) -> bool:
    is_hand = rows_named(cell, "hard") is not None
    return bool(_words_of(cell)) and not is_hand and not _NO_HEADING.search(cell)


def _words_of(cell: str) -> list[str]:
    return re.findall(r"\w+", _FILLERS.sub("", _REMARK.sub("", cell)))


def is_german(cell: str) -> bool:
    return bool(_GERMAN_HEADING.search(cell))


def rows_named(label: str, kind: Kind) -> list[Row] | None:
    """The rows that a label stands for in a section of this kind. 21 is known, and has none."""
    if len(label) > _LONGEST_LABEL:
        return None
    label = re.sub(r"^(?:>=|≥|ab) ?(.+)", r"\1+", re.sub(r"^(?:<=|≤|bis) ?(.+)", r"\1-", label))
    if first := _hand(label, kind):
        last: Row | None = first
    elif found := _UPWARDS.fullmatch(label):
        first = _hand(found[1], kind)
        last = first and (first[0], BEST_TOTAL)
    elif found := _DOWNWARDS.fullmatch(label):
        last = _hand(found[1], kind)
        first = last and (last[0], 0)
    elif found := _RANGE.fullmatch(label):
        first = _hand(found[1], kind)
        last = first and _hand(found[2], first[0])
    if not first or not last or first[0] != last[0]:
        return None
    low, high = sorted((first, last))
    return [row for row in ROWS if low <= row <= high]


def depends_on_section(label: str) -> bool:
    readings = (rows_named(label, kind) for kind in _PARTS)
    return len({tuple(rows) for rows in readings if rows}) > 1


def _hand(label: str, kind: Kind) -> Row | None:
    if found := _PREFIX.fullmatch(label):
        name, label = found[1] or found[2], found[3]
        kind = _KINDS.get(name) or _INITIALS[name]
    if found := _TWO_CARDS.fullmatch(label):
        low, high = sorted((_CARDS[found[1]], _CARDS[found[2]]))
        if low == high:
            return "pair", low
        return ("soft", ACE + low) if high == ACE else None
    if kind == "pair" or label.endswith("s"):
        # A German spreadsheet takes 10,10 for a number, and saves it as 10,1 or 10.1.
        value = TEN if label in ("10,1", "10.1") else card_value(label)
        return ("pair", value) if value else None
    if label == "a":
        return "soft", ACE
    total = int(label) if re.fullmatch("[0-9]+", label) else 0
    return (kind, total) if (kind, total) in ROWS or total == BEST_TOTAL else None
