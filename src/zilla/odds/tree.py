"""Every hand that one hand can grow into, whatever the shoe holds."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

import numpy as np

from zilla.core.cards import ACE, TEN
from zilla.core.hand import BEST_TOTAL
from zilla.core.moves import Action
from zilla.odds import draws
from zilla.odds.draws import ACES, AFTER, PIPS, SETS, SIZES, Counts, Flags
from zilla.odds.player_hand import PlayerHand
from zilla.odds.shoe import STRONG_UPCARD

MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))


class _Growth(NamedTuple):
    """Some rows of `SETS`, and how a card leads from one to another."""

    drawn: Counts
    pips: Counts
    sizes: Counts
    after: Counts
    drawing: int
    layers: list[slice]

    @classmethod
    def of(cls, rows: Counts, drawing: int) -> Self:
        hand_of_row = np.full(len(SETS) + 1, len(rows))
        hand_of_row[rows] = np.arange(len(rows))
        after, layers = hand_of_row[AFTER[rows]], draws.layers(rows[:drawing])
        return cls(SETS[rows], PIPS[rows], SIZES[rows], after, drawing, layers)


class Tree:
    """Hand `n` is the root with the cards `drawn[n]` added; hand 0 is the root itself."""

    def __init__(self, root: PlayerHand, growth: _Growth, upcards: int) -> None:
        self.root = root
        self.drawn = growth.drawn
        self.after = growth.after  # [hand, card]; a bust is one past the last hand
        self.drawing = growth.drawing  # only so many of the first hands may take a card
        self.layers = growth.layers  # of those hands
        self.sizes = growth.sizes + len(root.values)
        pips = growth.pips + root.pips
        self.totals = draws.best_totals(pips, self.drawn[:, ACES] + (ACE in root.values))
        self.soft: Flags = self.totals > pips
        self.legal: Flags = np.zeros((len(MOVES), len(self), upcards), bool)  # [move, hand, upcard]
        self.strong_only: Flags = np.zeros(len(self), bool)  # not held against a weak upcard

    def __len__(self) -> int:
        return len(self.drawn)

    @cached_property
    def doubles(self) -> Counts:
        """The hands that may double."""
        return np.flatnonzero(self.legal[DOUBLE, : self.drawing].any(axis=1))

    @cached_property
    def pairs(self) -> list[int]:
        """The hands that may split."""
        pairs: list[int] = np.flatnonzero(self.legal[SPLIT].any(axis=1)).tolist()
        return pairs

    def narrowed(self, policies: Sequence[Counts], ups: tuple[int, ...]) -> tuple["Tree", Counts]:
        """A whole tree cut down to the hands that these choices may come to, and their numbers."""
        takes_card: Flags = np.any([(each == HIT) | (each == DOUBLE) for each in policies], axis=0)
        strong = np.array(ups) >= STRONG_UPCARD
        against_weak = self._visited(takes_card[:, ~strong])
        against_strong = self._visited(takes_card[:, strong])
        hands = np.flatnonzero(against_weak | against_strong)
        drawing = 1 + int(takes_card[hands].nonzero()[0].max(initial=0))
        tree = Tree(self.root, _Growth.of(hands, drawing), len(ups))
        tree.legal, tree.strong_only = self.legal[:, hands], ~against_weak[hands]
        return tree, hands

    def _visited(self, takes_card: Flags) -> Flags:
        goes_on = takes_card.sum(axis=1) > 0
        visited: Flags = np.zeros(len(self) + 1, bool)
        visited[0] = takes_card.size > 0
        for layer in self.layers if visited[0] else ():
            visited[self.after[layer][visited[layer] & goes_on[layer]]] = True
        return visited[:-1]


@lru_cache(maxsize=128)
def tree_of(root: PlayerHand, ups: tuple[int, ...]) -> Tree:
    room = BEST_TOTAL - root.pips
    growth = _within(TEN, 0) if root.gets_one_card else _within(room, max(room - 1, 0))
    tree = Tree(root, growth, len(ups))
    # A hand of three cards or more can only hit or stand.
    tree.legal[STAND] = True
    tree.legal[HIT, : tree.drawing] = tree.totals[: tree.drawing, None] < BEST_TOTAL
    for hand in np.flatnonzero(tree.sizes <= 2).tolist():
        by_upcard = root.with_cards(tree.drawn[hand].tolist()).moves_by_upcard(ups)
        tree.legal[:, hand] = [[move in moves for moves in by_upcard] for move in MOVES]
    return tree


@cache
def _within(pips: int, drawing_pips: int) -> _Growth:
    """Every set of at most so many pips. The trees of all hands with that much room share it."""
    return _Growth.of(draws.fitting(pips), len(draws.fitting(drawing_pips)))
