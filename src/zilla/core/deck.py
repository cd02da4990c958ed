"""A deck, or a shoe of several."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from zilla.core.cards import ONE_DECK, SEVEN, VALUES, Card
from zilla.core.errors import EmptyDeckError, IllegalError, excerpt
from zilla.core.numbers import as_int

MOST_DECKS = 8


class Composition(NamedTuple):
    """Which cards there are, without their order."""

    counts: tuple[int, ...]  # of each value, from the twos to the aces
    red_sevens: int  # the one place where a count system looks at the suit

    def with_card(self, card: Card) -> "Composition":
        counts = list(self.counts)
        counts[card.value - VALUES.start] += 1
        return Composition(tuple(counts), self.red_sevens + (card.value == SEVEN and card.is_red))


class _SystemRandom(random.SystemRandom):
    """It has no state to copy, which must not keep a deck from being copied."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()


class Deck:
    """Cards in dealing order: `cards[0]` is the next one."""

    def __init__(
        self, decks: int = 1, seed: int | None = None, *, cards: Iterable[Card] | None = None
    ) -> None:
        if as_int(decks) not in range(1, MOST_DECKS + 1):
            raise IllegalError(
                "deck_count",
                "A shoe holds 1 to {most} decks, not {text}.",
                most=MOST_DECKS,
                text=excerpt(decks),
            )
        self.decks, whole_seed = int(decks), as_int(seed)
        seed = seed if whole_seed is None else whole_seed
        self._random = _SystemRandom() if seed is None else random.Random(seed)
        self.load(ONE_DECK * self.decks if cards is None else cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, index: int) -> Card:
        return self.cards[index]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def shuffle(self) -> None:
        """Shuffle the cards that are left."""
        self._random.shuffle(self.cards)

    def deal_card(self) -> Card:
        if not self.cards:
            raise EmptyDeckError("empty_deck", "There is no card left in the deck.")
        card = self.cards.pop(0)
        self._counts[card.value - VALUES.start] -= 1
        if card.value == SEVEN:
            self._red_sevens -= card.is_red
        return card

    def composition(self) -> Composition:
        if sum(self._counts) != len(self.cards):  # `cards` has been changed from outside
            self.load(self.cards)
        return Composition(tuple(self._counts), self._red_sevens)

    def make_up(self) -> list[int]:
        """How many cards of each value are left, from the twos to the aces."""
        return list(self.composition().counts)

    def load(self, cards: Iterable[Card]) -> None:
        """Hold exactly these cards, in this order."""
        self.cards: list[Card] = list(cards)
        by_value, red_sevens = [0] * VALUES.stop, 0
        for card in self.cards:
            by_value[card.value] += 1
            if card.value == SEVEN:
                red_sevens += card.is_red
        self._counts, self._red_sevens = by_value[VALUES.start :], red_sevens

    def gather(self, on_table: Iterable[Card] = ()) -> None:
        """Take every card back, in order, except those that are still on the table."""
        self.load(_without(ONE_DECK * self.decks, on_table))

    def stack(self, top: Sequence[Card]) -> None:
        """Put these cards on top, in this order, and shuffle the rest below them."""
        held = Counter(self.cards)
        for card, wanted in Counter(top).items():
            if wanted > held[card]:
                raise IllegalError(
                    "too_many_of_card",
                    "{card} is asked for {wanted} times, but the shoe holds {held}.",
                    card=card.code,
                    wanted=wanted,
                    held=held[card],
                )
        rest = _without(self.cards, top)
        self._random.shuffle(rest)
        self.cards = [*top, *rest]


def _without(cards: Iterable[Card], removed: Iterable[Card]) -> list[Card]:
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return rest
