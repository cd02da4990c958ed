"""The chance of drawing given sets of cards in one order, from many shoes at once.

It is a product, with one factor for each card value and one for the number of cards. Many sets
share a part of that product, so each distinct part is multiplied out only once.
"""

from typing import NamedTuple, Self, TypeAlias

import numpy as np

from zilla.core.cards import ACE, VALUES
from zilla.odds.draws import Counts, Floats, key_of, slot

_SIZE = len(VALUES)  # the place of the factor for the number of cards
_PLACES = _SIZE + 1

_Grouping: TypeAlias = "int | tuple[_Grouping, ...]"
# Of the groupings that were tried, this one is the quickest.
_GROUPING = (slot(ACE), slot(2), _SIZE), ((slot(3), slot(4)), tuple(map(slot, range(5, ACE))))


def factors(shoes: Floats, most_cards: int) -> Floats:
    """[cards drawn and place, shoe]: the ways to draw so many of a value, and 1 over all ways."""
    left = np.empty((_PLACES, len(shoes)))
    left[:_SIZE], left[_SIZE] = shoes.T, shoes.sum(axis=1)
    table = np.empty((most_cards + 1, *left.shape))
    table[0] = 1
    np.maximum(left - np.arange(most_cards)[:, None, None], 0, out=table[1:])
    table[1:, _SIZE] = 1 / np.maximum(table[1:, _SIZE], 1)
    for drawn in range(2, most_cards + 1):
        table[drawn] *= table[drawn - 1]
    return table.reshape(-1, len(shoes))


class Product(NamedTuple):
    """For each of some sets, which row of each part to take. A part that is None is `factors`."""

    parts: tuple["Product | None", ...]
    rows: tuple[Counts, ...]

    @classmethod
    def of(cls, sets: Counts) -> Self:
        return cls._grouped(np.column_stack([sets, sets.sum(axis=1)]), _GROUPING)

    @classmethod
    def _grouped(cls, counts: Counts, groups: tuple[_Grouping, ...]) -> Self:
        parts: list[Product | None] = []
        rows = []
        for group in groups:
            if isinstance(group, int):
                parts.append(None)
                rows.append(counts[:, group] * _PLACES + group)
            else:
                keys = key_of(counts[:, _places_in(group)])
                _, first, of_set = np.unique(keys, return_index=True, return_inverse=True)
                parts.append(cls._grouped(counts[first], group))
                rows.append(of_set)
        return cls(tuple(parts), tuple(rows))

    def multiplied_parts(self, factors: Floats) -> list[Floats]:
        return [
            factors if part is None else part.chances(part.multiplied_parts(factors))
            for part in self.parts
        ]

    def chances(self, parts: list[Floats], sets: slice = slice(None)) -> Floats:
        """[set, shoe]"""
        product = parts[0].take(self.rows[0][sets], axis=0)
        for part, rows in zip(parts[1:], self.rows[1:], strict=True):
            product *= part.take(rows[sets], axis=0)
        return product


def _places_in(group: _Grouping) -> list[int]:
    if isinstance(group, int):
        return [group]
    return [place for part in group for place in _places_in(part)]
