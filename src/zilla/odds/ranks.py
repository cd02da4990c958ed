"""Card values from ranks as people type them, or from the library's own cards."""

import re
from collections.abc import Iterable
from itertools import islice

from zilla.core.cards import RANK_VALUES, TEN, Card
from zilla.core.errors import UnreadableError, excerpt

Cards = str | Card | Iterable[Card | str]

LONGEST_TEXT = 4000  # room for the largest shoe, with suits and commas

_VALUES = RANK_VALUES | {"T": TEN}
_WORD = re.compile(r"[^\s,;+/\-–]+")
# Phones put an emoji selector behind a suit symbol.
_CARD = re.compile("(10|[2-9TJQKA])(?:[SHDC♠♥♦♣♤♡♢♧]\ufe0f?)?", re.IGNORECASE | re.ASCII)


def values_of(cards: Cards) -> list[int]:
    """The card values in a text, a card, a hand, or any other collection of cards and texts."""
    if isinstance(cards, Card):
        return [cards.value]
    if isinstance(cards, str | bytes) or not isinstance(cards, Iterable):
        return parse_ranks(cards)
    # More than any shoe holds are refused later, so an endless supply need not be read.
    given = islice(cards, LONGEST_TEXT)
    return [
        v for card in given for v in ([card.value] if isinstance(card, Card) else parse_ranks(card))
    ]


def parse_ranks(text: object) -> list[int]:
    """The card values, 2 to 11, in "A7", "a,7", "10 6", "106" or "KS 6♥". Suits are ignored."""
    if not isinstance(text, str):
        raise UnreadableError(
            "ranks_not_text", 'Write cards as text, such as "A 7", not {text}.', text=excerpt(text)
        )
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(
            "ranks_too_long",
            "That is too long for a list of cards: at most {most} characters.",
            most=LONGEST_TEXT,
        )
    return [value for word in _WORD.findall(text) for value in _values_in(word)]


def _values_in(word: str) -> list[int]:
    if _CARD.sub("", word):
        raise UnreadableError(
            "unknown_rank",
            '"{text}" is not a rank. Ranks are 2 to 10, J, Q, K and A.',
            text=excerpt(word),
        )
    return [_VALUES[rank.upper()] for rank in _CARD.findall(word)]
