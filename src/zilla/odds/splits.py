"""What a split is worth.

Every hand is played in one fixed way, by its own cards. Then the cards that the other hands take
do not change its expectation, with one exception: a resplit tells whether a second card was a
pair card. The value given that it was not one is the value given any card, less that given a pair
card. So the whole split is a weighted sum of one-hand values with a few more pair cards gone.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from zilla.core.cards import VALUES
from zilla.core.moves import Action
from zilla.odds.draws import ONE_OF, Counts, Floats, slot
from zilla.odds.player_hand import PlayerHand
from zilla.odds.shoe import Shoe
from zilla.odds.tree import Tree, tree_of
from zilla.odds.values import MoveValues


class SplitValue(NamedTuple):
    """All the hands together, against each upcard."""

    never_resplitting: Floats
    always_resplitting: Floats

    @property
    def best(self) -> Floats:
        better: Floats = np.maximum(self.never_resplitting, self.always_resplitting)
        return better


class Split:
    """The split of a pair. `drawn` is what must still leave the shoe to make that pair."""

    def __init__(self, shoe: Shoe, pair: PlayerHand, drawn: Counts) -> None:
        hand = pair.after_split()
        self.card = hand.values[0]
        self.resplits = _resplits_open(hand)
        self._shoe = shoe
        self._drawn = drawn
        # Resplits are counted here, so the tree plays a second pair as in a full box.
        self.tree = tree_of(hand._replace(hand_count=hand.rules.max_hands), shoe.ups)
        # Best for a hand's own cards, knowing that the other pair card is gone.
        best = MoveValues(self.tree, shoe, drawn).best()
        self.best_choices, self._best_worth = best.choices, best.worth[0].copy()
        # The tree returns every stake on a dealer's blackjack, but the opening bet is lost.
        keeps_bet = shoe.returns_extra_stakes and pair.is_first
        self._bet_lost = keeps_bet * shoe.dealer_blackjack(drawn)

    @property
    def without_resplits(self) -> Floats:
        """[upcard]: the value of two hands that are each played best."""
        value: Floats = 2 * self._best_worth - self._bet_lost
        return value

    @property
    def played_best(self) -> SplitValue:
        if not self.resplits:
            return SplitValue(self.without_resplits, self.without_resplits)
        return self.values(self.best_choices)[0]

    def values(self, *policies: Counts) -> list[SplitValue]:
        """What the split is worth under each of these choices for the hands of `tree`."""
        tree, hands = self.tree.narrowed(policies, self._shoe.ups)
        moves, weights = self.all_hands(tree)
        runs = 1 + 2 * self.resplits
        worths = (moves.worth_of(np.tile(policy[hands], runs)) for policy in policies)
        return [self.value_of(tree, weights, worth) for worth in worths]

    def value_of(self, tree: Tree, weights: Floats, worth: Floats) -> SplitValue:
        """From the weights of `all_hands`, and the worth of its hands."""
        ups = len(self._shoe.ups)
        always = (weights * worth[tree.after[0]]).sum(axis=0).reshape(-1, ups).sum(axis=0)
        return SplitValue(2 * worth[0, :ups] - self._bet_lost, always - self._bet_lost)

    def all_hands(self, tree: Tree) -> tuple[MoveValues, Floats]:
        """One hand's values with 0, 1, 2 ... further pair cards gone, a run of columns for each.

        With them come weights by [second card, column], which add up to always resplitting.
        """
        pair_card, ups = slot(self.card), len(self._shoe.ups)
        pair_cards = np.outer(range(1 + 2 * self.resplits), ONE_OF[pair_card])
        moves = MoveValues(tree, self._shoe, self._drawn + pair_cards)
        second_card = moves.next_card[0].reshape(len(VALUES), -1, ups)  # [card, pairs gone, upcard]
        pairs_first = np.vstack([np.ones(ups), second_card[pair_card, :-1]]).cumprod(axis=0)
        weights = _weights(self.resplits, pair_card)[:, :, None] * pairs_first * second_card
        return moves, weights.reshape(len(VALUES), -1)


def splits_in(tree: Tree, shoe: Shoe) -> dict[int, Split]:
    """The split of every hand in the tree that allows one."""
    drawn = {hand: tree.drawn[hand] for hand in tree.pairs}
    return {hand: Split(shoe, tree.root.with_cards(cards), cards) for hand, cards in drawn.items()}


def _resplits_open(hand: PlayerHand) -> int:
    if Action.SPLIT not in hand.moves_when_paired:
        return 0
    return min(hand.rules.max_hands - hand.hand_count, hand.spare_bets)


@cache
def _weights(resplits: int, pair_card: int) -> Floats:
    """[second card, further pair cards gone]: how often such a hand counts in the whole split."""
    weights = np.zeros((len(VALUES), 1 + 2 * resplits))
    is_other = np.arange(len(VALUES)) != pair_card

    def add(waiting: int, pairs: int, others: int) -> None:
        """The hands that wait, after second cards of which so many were pair cards and others."""
        if not waiting:
            return
        may_resplit = pairs < resplits
        played = is_other if may_resplit else waiting
        for k in range(others + 1):  # inclusion and exclusion over the other cards
            weights[:, pairs + k] += (-1) ** k * comb(others, k) * played
        if may_resplit:
            add(waiting - 1, pairs, others + 1)
            add(waiting + 1, pairs + 1, others)

    add(2, 0, 0)
    return weights
