"""How the dealer finishes, for many shoes at once.

The chance of drawing certain cards is the same in any order: a product of falling factorials.
So each set that the dealer can stand on is listed once, with the number of orders that reach it.
The sets include the upcard, which lets one product serve all ten upcards.
"""

from functools import cache
from itertools import pairwise
from math import factorial
from typing import NamedTuple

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
    fitting,
    flow,
    number_of,
    ratio,
    slot,
    tally,
)
from zilla.odds.products import Product, factors

STANDING_TOTALS = np.arange(DEALER_STANDS_ON, BEST_TOTAL + 1)
FINISHES = (*map(str, STANDING_TOTALS), "blackjack", "bust")
BLACKJACK = FINISHES.index("blackjack")
BUST = FINISHES.index("bust")
# [set that the dealer stands on, or one past the last for a bust]
FINISH_OF = np.append(best_totals(PIPS, SETS[:, ACES]) - DEALER_STANDS_ON, BUST)
FINISH_OF[number_of(tally([ACE, TEN]))] = BLACKJACK

LOST = -1.0
# [total, finish]: what a hand that stands wins.
WINNINGS = np.zeros((BEST_TOTAL + 1, len(FINISHES)))
WINNINGS[:, :BLACKJACK] = np.sign(np.subtract.outer(range(BEST_TOTAL + 1), STANDING_TOTALS))
WINNINGS[:, BLACKJACK] = LOST
WINNINGS[:, BUST] = 1

_FACTORIALS = np.array([float(factorial(n)) for n in range(BEST_TOTAL + 1)])

_SHOES_AT_ONCE = 256  # keeps the products in the processor's cache


class _Endings(NamedTuple):
    """The sets of cards that the dealer stands on. A bust is whatever remains."""

    product: Product
    most_cards: int
    orders: Floats  # [upcard, set]
    by_finish: list[slice]


def finishes(shoes: Floats, ups: tuple[int, ...], hits_soft_17: bool) -> Floats:
    """[shoe, upcard, finish], for shoes that still hold the upcard.

    A dealer who runs out of cards is counted as bust; `after_running_dry` puts that right.
    """
    product, most_cards, orders, by_finish = _endings(ups, hits_soft_17)
    chances = np.zeros((len(FINISHES), len(ups), len(shoes)))
    for first in range(0, len(shoes), _SHOES_AT_ONCE):
        some = slice(first, first + _SHOES_AT_ONCE)
        parts = product.multiplied_parts(factors(shoes[some], most_cards))
        for finish, sets in enumerate(by_finish):
            chances[finish, :, some] = orders[:, sets] @ product.chances(parts, sets)
    chances *= ratio(shoes.sum(axis=1), shoes.T[[slot(up) for up in ups]])  # given the upcard
    chances[BUST] = 1 - chances.sum(axis=0)
    return chances.T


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
    return flow(start, hits[: len(fitting(DEALER_STANDS_ON - 1)), None, None].astype(float))


@cache
def _endings(ups: tuple[int, ...], hits_soft_17: bool) -> _Endings:
    orders = _orders(hits_soft_17)[:, [slot(up) for up in ups]]
    rows = np.flatnonzero(orders.any(axis=1) & ~must_hit(PIPS, SETS[:, ACES], hits_soft_17))
    rows = rows[np.argsort(FINISH_OF[rows], kind="stable")]
    borders = np.searchsorted(FINISH_OF[rows], range(BUST + 1))
    return _Endings(
        Product.of(SETS[rows]),
        int(SIZES[rows].max()),
        np.ascontiguousarray(orders[rows].T),
        [slice(*ends) for ends in pairwise(borders.tolist())],
    )
