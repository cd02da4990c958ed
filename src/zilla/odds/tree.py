"""Every hand that one hand can grow into, whatever the shoe holds."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from zilla.core.cards import TEN
from zilla.core.hand import BEST_TOTAL
from zilla.core.moves import Action
from zilla.odds import draws
from zilla.odds.draws import ACES, AFTER, CARD_PIPS, PIPS, SETS, SIZES, Counts, Flags
from zilla.odds.player_hand import PlayerHand
from zilla.odds.shoe import STRONG_UPCARD

MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))


class Tree:
    """Hand `n` is the root with the cards `drawn[n]` added; hand 0 is the root itself.

    It holds these rows of `SETS`, of which only the first `drawing` may take a card.
    """

    def __init__(self, root: PlayerHand, rows: Counts, legal: Flags, drawing: int) -> None:
        held = draws.tally(root.values)
        pips = PIPS[rows] + int(held @ CARD_PIPS)
        self.root = root
        self.drawing = drawing
        self.strong_only: Flags = np.zeros(len(rows), bool)  # not held against a weak upcard
        self.legal = legal  # [move, hand, upcard]
        self.layers = draws.layers(rows[:drawing])
        hand_of_row = np.full(len(SETS) + 1, len(rows))
        hand_of_row[rows] = np.arange(len(rows))
        self.after = hand_of_row[AFTER[rows]]  # [hand, card]; a bust is one past the last hand
        self.drawn = SETS[rows]
        self.sizes = SIZES[rows] + len(root.values)
        self.totals = draws.best_totals(pips, self.drawn[:, ACES] + held[ACES])
        self.soft: Flags = self.totals > pips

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
        choices = np.array(policies)
        takes_card: Flags = ((choices == HIT) | (choices == DOUBLE)).sum(axis=0) > 0
        strong = np.array(ups) >= STRONG_UPCARD
        against_weak = self._visited(takes_card[:, ~strong])
        against_strong = self._visited(takes_card[:, strong])
        hands = np.flatnonzero(against_weak | against_strong)
        drawing = _up_to_the_last(takes_card[hands])
        tree = Tree(self.root, hands, self.legal[:, hands], drawing)
        tree.strong_only = ~against_weak[hands]
        return tree, hands

    def _visited(self, takes_card: Flags) -> Flags:
        goes_on = takes_card.sum(axis=1) > 0
        visited: Flags = np.zeros(len(self) + 1, bool)
        visited[0] = takes_card.size > 0
        for layer in self.layers if visited[0] else ():
            visited[self.after[layer][visited[layer] & goes_on[layer]]] = True
        return visited[:-1]


@lru_cache(maxsize=64)
def tree_of(root: PlayerHand, ups: tuple[int, ...]) -> Tree:
    held = draws.tally(root.values)
    pips = int(held @ CARD_PIPS)
    rows = draws.fitting(TEN if root.gets_one_card else BEST_TOTAL - pips)
    # A hand of three cards or more can only hit or stand.
    legal = np.zeros((len(MOVES), len(rows), len(ups)), bool)
    legal[STAND] = True
    legal[HIT, draws.best_totals(PIPS[rows] + pips, SETS[rows, ACES] + held[ACES]) < BEST_TOTAL] = 1
    for row in np.flatnonzero(SIZES[rows] + len(root.values) <= 2).tolist():
        by_upcard = root.with_cards(SETS[row].tolist()).moves_by_upcard(ups)
        legal[:, row] = [[move in moves for moves in by_upcard] for move in MOVES]
    return Tree(root, rows, legal, _up_to_the_last(legal[HIT]))


def _up_to_the_last(takes_card: Flags) -> int:
    """The number of hands up to the last that draws. The root always counts."""
    return 1 + int(takes_card.nonzero()[0].max(initial=0))
