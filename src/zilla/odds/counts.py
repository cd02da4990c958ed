"""What a count says about the unseen cards, and how often each count comes up.

Richness is the true count without rounding. It measures the shoe also for a system that goes by
the running count.
"""

from math import ceil, floor, sqrt
from typing import NamedTuple, Self

import numpy as np

from zilla.core.cards import ONE_DECK, SEVEN
from zilla.core.counting import CARDS_PER_DECK, CountSystem
from zilla.core.rules import Rules
from zilla.odds.draws import Counts, Floats, slot
from zilla.odds.shoe import full_shoe

DECK = len(ONE_DECK)
SHARES: Floats = np.array(CARDS_PER_DECK) / DECK

_DEPTHS = 24
_SEEN_IN_THE_FIRST_ROUND = 3
_LEAST_DEALT = 13  # a shoe that is shuffled every round still shows that round's cards
_WIDTH = 4.5  # standard deviations of the count
_SCARCEST = 0.1  # of a value's usual share, however lopsided the count


def centred_tags(system: CountSystem) -> Floats:
    tags: Floats = np.array(system.tags) - system.imbalance / DECK
    return tags


def tag_deviation(system: CountSystem) -> float:
    """The standard deviation of one card's tag, with what the colour of a seven adds."""
    by_colour = system.red_sevens_only * SHARES[slot(SEVEN)] * system.tags[slot(SEVEN)] ** 2
    return sqrt(SHARES @ centred_tags(system) ** 2 + by_colour)


def richness_of(system: CountSystem, unseen: Floats) -> Floats:
    """The richness at which these are the mean unseen cards, by the last axis."""
    tags = centred_tags(system)
    by_value = SHARES @ tags**2 / tag_deviation(system) ** 2
    richness: Floats = -DECK * (unseen @ tags) / unseen.sum(axis=-1) / by_value
    return richness


def mean_shoe(rules: Rules, system: CountSystem, richness: float) -> Floats:
    """The mean unseen cards at this richness, scaled to the size of the whole shoe.

    The size is kept because which cards are gone is not known: on average, taking one card from a
    random part of the shoe matters as much as taking it from the whole.
    """
    tilt = richness / DECK * centred_tags(system) / tag_deviation(system) ** 2
    cards: Floats = full_shoe(rules) * (1 - tilt).clip(min=_SCARCEST)
    return cards * (rules.shoe_size / float(cards.sum()))


class Moments(NamedTuple):
    """Moments of a shoe's life: each is a number of unseen cards and a sum of their tags."""

    unseen: Floats
    richness: Floats
    scatter: Floats  # the standard deviation of richness at this depth
    step: Floats  # from one moment's richness to the next at this depth
    counts: Counts  # as the player has it, rounded down

    @classmethod
    def of(cls, rules: Rules, system: CountSystem) -> Self:
        size = rules.shoe_size - _SEEN_IN_THE_FIRST_ROUND
        dealt = max(rules.shoe_size - rules.reshuffle_below, _LEAST_DEALT)
        whole_tags = all(float(system.tag(card)).is_integer() for card in ONE_DECK)
        step = 1 if whole_tags else 0.5
        depths = []
        for depth in range(_DEPTHS):
            unseen = size - ceil(dealt * (depth + 0.5) / _DEPTHS)
            deviation = tag_deviation(system) * sqrt(unseen * (size - unseen) / (size - 1))
            mean, width = unseen * system.imbalance / DECK, _WIDTH * deviation
            sums = step * np.arange(floor((mean - width) / step), ceil((mean + width) / step) + 1)
            richness = system.imbalance - sums * DECK / unseen
            count = richness if system.ends_at is None else system.ends_at - sums
            in_richness = deviation * DECK / unseen, step * DECK / unseen
            depths.append(np.broadcast_arrays(unseen, richness, *in_richness, np.floor(count)))
        *columns, counts = np.hstack(depths)
        return cls._make([*columns, counts.astype(np.intp)])

    def chances(self, at_the_top: float) -> Floats:
        """Of each moment, given cards on the table that leave a fresh shoe this rich."""
        off = (self.richness - at_the_top) / self.scatter
        density = np.exp(-(off**2) / 2) / (sqrt(2 * np.pi) * self.scatter)
        chances: Floats = density * self.step / _DEPTHS
        return chances
