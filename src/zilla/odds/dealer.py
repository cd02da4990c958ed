"""How the dealer finishes, for many shoes at once.

The chance of drawing certain cards is the same in any order: a product of falling factorials.
So each set that the dealer can stand on is listed once, with the number of orders that reach it.
The sets include the upcard, which lets one product serve all ten upcards.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import factorial
from typing import NamedTuple, Self

import numpy as np

from zilla.core.cards import ACE, TEN, VALUES
from zilla.core.hand import BEST_TOTAL
from zilla.core.players import DEALER_STANDS_ON
from zilla.odds.draws import (
    ACES,
    ONE_OF,
    PIPS,
    SETS,
    SIZES,
    Counts,
    Flags,
    Floats,
    best_totals,
    flow,
    key_of,
    number_of,
    ratio,
    slot,
    tally,
)

STANDING_TOTALS = np.arange(DEALER_STANDS_ON, BEST_TOTAL + 1)
FINISHES = (*map(str, STANDING_TOTALS), "blackjack", "bust")
BLACKJACK = FINISHES.index("blackjack")
BUST = FINISHES.index("bust")

_FACTORIALS = np.array([float(factorial(n)) for n in range(BEST_TOTAL + 1)])

# Shoes that differ by a player's hand show few patterns within either half of the values.
_SMALL_CARDS = [slot(value) for value in (ACE, 2, 3)]
_LARGE_CARDS = [slot(value) for value in range(4, TEN + 1)]
_ROWS_AT_ONCE = 128  # keeps the products in the processor's cache


class _Patterns(NamedTuple):
    """Rows of counts, with each distinct row held once."""

    distinct: Counts
    of_row: Counts

    @classmethod
    def of(cls, counts: Counts) -> Self:
        _, first, of_row = np.unique(key_of(counts), return_index=True, return_inverse=True)
        return cls(counts[first], of_row)


class _Endings(NamedTuple):
    """The sets of cards that the dealer stands on. A bust is whatever remains."""

    small: _Patterns
    large: _Patterns
    sizes: Counts
    orders: Floats  # [set, upcard]
    by_finish: list[slice]


def finishes(cards: Floats, gone: Counts, ups: tuple[int, ...], hits_soft_17: bool) -> Floats:
    """[row of `gone`, upcard, finish]. `cards` still holds the upcard, and need not be whole.

    A dealer who runs out of cards is counted as bust; `after_running_dry` puts that right.
    """
    endings = _endings(ups, hits_soft_17)
    small, large = _Patterns.of(gone[:, _SMALL_CARDS]), _Patterns.of(gone[:, _LARGE_CARDS])
    sizes = gone.sum(axis=1)
    taken = np.arange(sizes.max() + 1)
    falling = _falling(cards[:, None] - taken)
    per_way = ratio(1, _falling(cards.sum() - taken))
    small_ways = _ways_to_draw(falling[_SMALL_CARDS], small.distinct, endings.small.distinct)
    large_ways = _ways_to_draw(falling[_LARGE_CARDS], large.distinct, endings.large.distinct)
    batches = list(_batches(sizes))
    chances = np.zeros((len(FINISHES), len(gone), len(ups)))
    for finish, sets in enumerate(endings.by_finish):
        by_small = small_ways.take(endings.small.of_row[sets], axis=1)
        by_large = large_ways.take(endings.large.of_row[sets], axis=1)
        for size, rows in batches:
            ways = by_small.take(small.of_row[rows], axis=0)
            ways *= by_large.take(large.of_row[rows], axis=0)
            weights = endings.orders[sets] * per_way[size].take(endings.sizes[sets])[:, None]
            chances[finish, rows] = ways @ weights
    left = cards - gone
    chances *= ratio(left.sum(axis=1)[:, None], left[:, [slot(up) for up in ups]])  # the upcard
    chances[BUST] = 1 - chances.sum(axis=0)
    return chances.transpose(1, 2, 0)


def after_running_dry(held: Counts, up: int, discards: Counts, hits_soft_17: bool) -> Floats:
    """What to add to `finishes` for shoes so small that the dealer may come to hold them whole."""
    number = number_of(held)
    pips, aces = PIPS[number], held[:, ACES].clip(max=1)
    drawn = held - ONE_OF[slot(up)]
    all_orders = _FACTORIALS[SIZES[number] - 1] / _FACTORIALS[drawn].prod(axis=1)
    runs_dry = _orders(hits_soft_17)[number, slot(up)] / all_orders
    runs_dry *= must_hit(pips, aces, hits_soft_17)
    hands, hand_row = np.unique(np.column_stack([pips, aces]), axis=0, return_inverse=True)
    change = _finishes_from(hands[:, 0], hands[:, 1], discards, hits_soft_17)[hand_row.ravel()]
    change[:, BUST] -= 1
    correction: Floats = runs_dry[:, None] * change
    return correction


def _finishes_from(pips: Counts, aces: Counts, shoe: Counts, hits_soft_17: bool) -> Floats:
    """[hand, finish], for dealer's hands that are past the chance of a blackjack."""
    sets = SETS[pips.min() + PIPS <= BEST_TOTAL]
    pips, aces = PIPS[: len(sets), None] + pips, sets[:, ACES, None] + aces
    left = (shoe - sets).clip(min=0)
    next_card = ratio(left, left.sum(axis=1, keepdims=True))
    start = np.zeros(pips.shape)
    start[0] = 1
    hits = must_hit(pips, aces, hits_soft_17)
    stands = flow(start, next_card[:, :, None] * hits[:, None]) * ~hits
    totals = best_totals(pips, aces)
    chances = np.zeros((pips.shape[1], len(FINISHES)))
    for finish, total in enumerate(STANDING_TOTALS):
        chances[:, finish] = stands.sum(axis=0, where=totals == total)
    chances[:, BUST] = 1 - chances.sum(axis=1)
    return chances


def must_hit(pips: Counts, aces: Counts, hits_soft_17: bool) -> Flags:
    totals = best_totals(pips, aces)
    soft_17 = (totals == DEALER_STANDS_ON) & (totals > pips)
    hits: Flags = (totals < DEALER_STANDS_ON) | (soft_17 & hits_soft_17)
    return hits


@cache
def _orders(hits_soft_17: bool) -> Floats:
    """[set, upcard]: in how many orders the dealer can come to hold these cards."""
    start = np.zeros((len(SETS), len(VALUES)))
    start[number_of(ONE_OF), range(len(VALUES))] = 1
    hits = must_hit(PIPS, SETS[:, ACES], hits_soft_17)
    return flow(start, np.broadcast_to(hits[:, None, None], (*SETS.shape, 1)).astype(float))


@cache
def _endings(ups: tuple[int, ...], hits_soft_17: bool) -> _Endings:
    orders = _orders(hits_soft_17)[:, [slot(up) for up in ups]]
    finish_of = best_totals(PIPS, SETS[:, ACES]) - DEALER_STANDS_ON
    finish_of[number_of(tally([ACE, TEN]))] = BLACKJACK
    rows = np.flatnonzero(orders.any(axis=1) & ~must_hit(PIPS, SETS[:, ACES], hits_soft_17))
    rows = rows[np.argsort(finish_of[rows], kind="stable")]
    borders = np.searchsorted(finish_of[rows], range(BUST + 1))
    return _Endings(
        _Patterns.of(SETS[rows][:, _SMALL_CARDS]),
        _Patterns.of(SETS[rows][:, _LARGE_CARDS]),
        SIZES[rows],
        orders[rows],
        [slice(*ends) for ends in pairwise(borders)],
    )


def _batches(sizes: Counts) -> Iterator[tuple[int, Counts]]:
    """Shoes of one size, which share the number of all ways to draw."""
    for size in np.unique(sizes).tolist():
        rows = np.flatnonzero(sizes == size)
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            yield size, rows[first : first + _ROWS_AT_ONCE]


def _falling(cards: Floats) -> Floats:
    """[..., k]: the number of ways to draw k in order out of so many cards."""
    ways = np.ones((*cards.shape, BEST_TOTAL + 1))
    np.maximum(cards[..., None] - np.arange(BEST_TOTAL), 0).cumprod(axis=-1, out=ways[..., 1:])
    return ways


def _ways_to_draw(falling: Floats, gone: Counts, sets: Counts) -> Floats:
    """[row of `gone`, set]: the ways to draw the set in one given order."""
    ways = np.ones((len(gone), len(sets)))
    for by_gone, taken, wanted in zip(falling, gone.T, sets.T, strict=True):
        ways *= by_gone.take(wanted, axis=1).take(taken, axis=0)
    return ways
