"""What each move is worth on every hand of a tree."""

from typing import NamedTuple

import numpy as np

from zilla.core.hand import BEST_TOTAL
from zilla.odds.dealer import LOST
from zilla.odds.draws import NO_CARDS, ONE_OF, Counts, Floats
from zilla.odds.shoe import Shoe
from zilla.odds.tree import DOUBLE, HIT, MOVES, SPLIT, STAND, SURRENDER, Tree

SURRENDERED = -0.5

# Tiny shoes have real ties. They go to hit, then stand, so that rounding errors never decide them.
_TIE_BREAK = np.zeros((len(MOVES), 1, 1))
_TIE_BREAK[[HIT, STAND], 0, 0] = 2e-13, 1e-13


class Evaluation(NamedTuple):
    """A move for every hand of a tree, and what comes of playing so."""

    choices: Counts  # [hand, column]: an index into MOVES
    values: Floats  # [move, hand, column], with the chosen moves afterwards
    worth: Floats  # [hand, column]: the value of the chosen move


class MoveValues:
    """Standing, doubling and surrender are known at once. Hitting depends on the play after it.

    A column is an upcard. If `also_gone` has several rows, each has its own run of columns.
    """

    def __init__(self, tree: Tree, shoe: Shoe, also_gone: Counts = NO_CARDS) -> None:
        self.tree = tree
        gone = tree.drawn[:, None] + np.atleast_2d(also_gone)  # [hand, row, card]
        # [hand that may draw, card, column]
        self.next_card = shoe.next_card(gone[: tree.drawing])
        stand = self._standing(shoe, gone)
        self._values = np.zeros((len(MOVES), *stand.shape))
        self._values[STAND] = stand
        if len(doubles := tree.doubles):
            self._values[DOUBLE, doubles] = 2 * self._one_more(doubles, _with_bust(stand))
        self._values[SURRENDER, tree.sizes <= 2] = SURRENDERED
        if shoe.returns_extra_stakes:
            self._return_extra_stakes(shoe, gone)

    def set_split_value(self, hand: int, value: Floats) -> None:
        """A split leaves the tree, so its worth comes from outside."""
        self._values[SPLIT, hand] = value

    def best(self) -> Evaluation:
        values = self._values.copy()
        open_values = np.where(self.tree.legal, values, -np.inf)
        barred = np.where(self.tree.legal[HIT], 0, -np.inf)
        open_values[HIT] = -np.inf
        worth = _with_bust(open_values.max(axis=0))
        for layer in reversed(self.tree.layers):
            hit, best = values[HIT, layer], worth[layer]
            hit += self._one_more(layer, worth)
            np.maximum(best, hit + barred[layer], out=best)
        open_values[HIT] = values[HIT] + barred
        open_values += _TIE_BREAK
        return Evaluation(open_values.argmax(axis=0), values, worth[:-1])

    def following(self, choices: Counts) -> Evaluation:
        values, worth = self._values.copy(), self.worth_of(choices)
        drawing = slice(self.tree.drawing)
        values[HIT, drawing] += self._one_more(drawing, _with_bust(worth))
        return Evaluation(choices, values, worth)

    def worth_of(self, choices: Counts) -> Floats:
        """[hand, column]: just the value of the chosen moves."""
        worth = _with_bust(self._values[STAND])
        for move in (HIT, DOUBLE, SPLIT, SURRENDER):
            np.copyto(worth[:-1], self._values[move], where=choices == move)
        hits = choices == HIT
        for layer in reversed(self.tree.layers):
            worth[layer] += hits[layer] * self._one_more(layer, worth)
        return worth[:-1]

    def reach(self, choices: Counts, start: Floats | None = None) -> Floats:
        """[hand, column]: the chance of holding each hand on the way.

        Play begins at the root, or with the weights `start` by [the root's next card, column].
        """
        held = np.zeros((len(choices) + 1, choices.shape[1]))  # the last row takes the busts
        if start is None:
            held[0] = 1
        else:
            held[self.tree.after[0]] = start
        hits = choices == HIT
        for layer in self.tree.layers:
            if hits[layer].any():
                # Two cards never lead from one layer to the same hand, as their pips differ.
                onward = (held[layer] * hits[layer])[:, None] * self.next_card[layer]
                held[self.tree.after[layer]] += onward
        return held[:-1]

    def _standing(self, shoe: Shoe, gone: Counts) -> Floats:
        tree, (hands, rows, cards) = self.tree, gone.shape
        sets, totals = gone.reshape(-1, cards), tree.totals.repeat(rows)
        if tree.pairs or tree.root.is_split_card:
            stand = shoe.cached_standing(sets, totals, tree.strong_only.repeat(rows))
        else:
            stand = shoe.standing(sets, totals)
        stand = stand.reshape(hands, -1)
        if not tree.root.from_split and len(tree.root.values) <= 2:
            for hand in np.flatnonzero((tree.sizes == 2) & (tree.totals == BEST_TOTAL)):
                matched = 0 if shoe.peeked else shoe.dealer_blackjack(gone[hand]).ravel()
                stand[hand] = float(shoe.rules.blackjack_pays.ratio) * (1 - matched)
        return stand

    def _one_more(self, hands: slice | Counts, worth: Floats) -> Floats:
        after = worth.take(self.tree.after[hands], axis=0)
        expected: Floats = np.einsum("hcu,hcu->hu", self.next_card[hands], after)
        return expected

    def _return_extra_stakes(self, shoe: Shoe, gone: Counts) -> None:
        """Add what comes back on a dealer's blackjack: doubles, and all stakes of a later hand."""
        tree, later = self.tree, not self.tree.root.is_first
        drawing = slice(tree.drawing)
        blackjack = shoe.dealer_blackjack(gone[drawing, None] + ONE_OF[:, None])
        with_card = self.next_card * blackjack.reshape(self.next_card.shape)
        self._values[DOUBLE, drawing] += (1 + later) * with_card.sum(axis=1)
        if later:
            self._values[STAND] += shoe.dealer_blackjack(gone).reshape(len(tree), -1)
            busts = tree.after[drawing, :, None] == len(tree)
            self._values[HIT, drawing] += with_card.sum(axis=1, where=busts)


def _with_bust(worth: Floats) -> Floats:
    """One more row, for every hand that is over 21."""
    return np.concatenate([worth, np.full((1, worth.shape[1]), LOST)])
