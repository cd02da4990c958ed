"""Every hand that one hand can grow into, whatever the shoe holds."""

from functools import cached_property, lru_cache

import numpy as np

from zilla.core.cards import TEN
from zilla.core.hand import BEST_TOTAL
from zilla.core.moves import Action
from zilla.odds import draws
from zilla.odds.draws import ACES, AFTER, CARD_PIPS, PIPS, SETS, SIZES, Counts, Flags
from zilla.odds.player_hand import PlayerHand

MOVES = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))


class Tree:
    """Hand `n` is the root with the cards `drawn[n]` added; hand 0 is the root itself.

    It holds these rows of `SETS`. Use `tree_of` for a whole one.
    """

    def __init__(self, root: PlayerHand, rows: Counts, legal: Flags) -> None:
        held = draws.tally(root.values)
        pips = PIPS[rows] + int(held @ CARD_PIPS)
        self.root = root
        self.legal = legal  # [move, hand, upcard]
        self.layers = draws.layers(rows)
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
        return np.flatnonzero(self.legal[DOUBLE].any(axis=1))

    @cached_property
    def pairs(self) -> list[int]:
        """The hands that may split."""
        pairs: list[int] = np.flatnonzero(self.legal[SPLIT].any(axis=1)).tolist()
        return pairs

    def visited(self, choices: Counts) -> Counts:
        """The hands that these choices by [hand, column] may come to, in any column."""
        takes_card = ((choices == HIT) | (choices == DOUBLE)).any(axis=1)
        visited: Flags = np.zeros(len(self) + 1, bool)
        visited[0] = True
        for layer in self.layers:
            visited[self.after[layer][visited[layer] & takes_card[layer]]] = True
        return np.flatnonzero(visited[:-1])

    def narrowed(self, hands: Counts) -> "Tree":
        """A whole tree cut down to these hands, for choices that come to no others."""
        return Tree(self.root, hands, self.legal[:, hands])


@lru_cache(maxsize=1024)
def tree_of(root: PlayerHand, ups: tuple[int, ...]) -> Tree:
    held = draws.tally(root.values)
    pips = int(held @ CARD_PIPS)
    rows = draws.fitting(TEN if root.gets_one_card else BEST_TOTAL - pips)
    # A hand of three cards or more can only hit or stand.
    legal = np.zeros((len(MOVES), len(rows), len(ups)), bool)
    legal[STAND] = True
    legal[HIT, draws.best_totals(PIPS[rows] + pips, SETS[rows, ACES] + held[ACES]) < BEST_TOTAL] = 1
    for row in np.flatnonzero(SIZES[rows] + len(root.values) <= 2).tolist():
        by_upcard = list(map(root.with_cards(SETS[row].tolist()).moves, ups))
        legal[:, row] = [[move in moves for moves in by_upcard] for move in MOVES]
    return Tree(root, rows, legal)
