"""The Hi-Lo drill: keep the running count over a run of cards, then turn one into a true count."""

import math
import random
from dataclasses import dataclass
from typing import Literal

from zilla.core.cards import ONE_DECK, Card
from zilla.core.counting import hi_lo
from zilla.core.deck import Deck
from zilla.core.errors import IllegalError, UnreadableError, excerpt
from zilla.core.numbers import parse_decimal

TRAY_DECKS = 6
RUN_LENGTHS = range(5, 209)
_HALF_DECK = len(ONE_DECK) // 2
_FURTHEST_OFF = 2
_ONE_PLACE = 0.0501

Grade = Literal["right", "close", "wrong"]


@dataclass(frozen=True, slots=True)
class Tray:
    """A six-deck shoe of which some half decks lie in the discard tray."""

    half_decks: int
    running_count: int

    def __post_init__(self) -> None:
        if not 0 < self.half_decks < 2 * TRAY_DECKS or abs(self.running_count) > 20 * TRAY_DECKS:
            raise IllegalError("bad_tray", "No six-deck shoe leaves such a tray.")

    @property
    def decks_left(self) -> float:
        return TRAY_DECKS - self.half_decks / 2

    @property
    def share_dealt(self) -> float:
        return 1 - self.decks_left / TRAY_DECKS

    @property
    def true_count(self) -> float:
        return self.running_count / self.decks_left

    def accepts(self, answer: float) -> bool:
        """One range: rounding either way, or misjudging the tray by half a deck, but 2 at most."""
        true = self.true_count
        guesses = [self.running_count / decks for decks in misjudged(self.decks_left, TRAY_DECKS)]
        least = min(math.floor(true), max(min(guesses), true - _FURTHEST_OFF))
        most = max(math.ceil(true), min(max(guesses), true + _FURTHEST_OFF))
        return least <= answer <= most

    def grade(self, answer: float) -> Grade:
        """Right is one of the figures that are shown: to one decimal place, or rounded down."""
        if answer == math.floor(self.true_count) or abs(answer - self.true_count) < _ONE_PLACE:
            return "right"
        return "close" if self.accepts(answer) else "wrong"


def misjudged(decks_left: float, decks: int) -> tuple[float, float]:
    """The fewest and the most decks that an eye for half a deck may take to be left."""
    return max(decks_left - 0.5, decks_left / 2), min(decks_left + 0.5, decks)


def card_run(length: int, seed: int | None = None) -> list[Card]:
    if length not in RUN_LENGTHS:
        raise IllegalError(
            "run_length",
            "A run has {least} to {most} cards.",
            least=RUN_LENGTHS[0],
            most=RUN_LENGTHS[-1],
        )
    shoe = Deck(TRAY_DECKS, seed)
    shoe.shuffle()
    return shoe.cards[:length]


def random_tray(seed: int | None = None) -> Tray:
    """From a shoe that is really dealt, at a moment when the count is worth dividing."""
    chance = random.Random(seed)
    while True:
        half_decks = chance.randint(2, 2 * TRAY_DECKS - 2)
        count = hi_lo(chance.sample(ONE_DECK * TRAY_DECKS, half_decks * _HALF_DECK))
        if abs(count) >= 3:
            return Tray(half_decks, count)


def read_count(text: str) -> float:
    count = parse_decimal(text)
    if count is None:
        raise UnreadableError(
            "not_a_count", '"{text}" is not a count. Write it like 3, 0 or -2.', text=excerpt(text)
        )
    return float(count)
