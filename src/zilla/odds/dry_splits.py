"""Split hands in a shoe that may run dry, valued by playing many rounds side by side.

Here it matters how many cards the other hands take: that decides who draws from the discards.
The seed is fixed and only counts of cards go in, so a position always gets the same answer.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zilla.core.hand import BEST_TOTAL
from zilla.odds import dealer
from zilla.odds.dealer import LOST, WINNINGS
from zilla.odds.draws import (
    ACES,
    AFTER,
    NO_CARDS,
    PIPS,
    SETS,
    Counts,
    Flags,
    Floats,
    number_of,
    slot,
    tally,
)
from zilla.odds.shoe import COMPLETES_BLACKJACK, Shoe
from zilla.odds.splits import Split, SplitValue
from zilla.odds.tree import DOUBLE, HIT, STAND, Tree, tree_of
from zilla.odds.values import Evaluation, MoveValues

_ROUNDS = 40_000  # a standard error of about 0.01 bets
_TRIAL_ROUNDS = 1_000  # if none of them runs dry, the formula is closer than a sample
_SEED = 0
_BUST_TOTAL = BEST_TOTAL + 1

_WINNINGS = np.vstack([WINNINGS, np.full(len(dealer.FINISHES), LOST)])  # [total or bust, finish]


class _Policy(NamedTuple):
    """A move for each hand of a tree."""

    tree: Tree
    choices: Counts  # [hand]


class _Rounds:
    """Many rounds from one position, each with a shoe of its own. `rows` picks some of them."""

    def __init__(self, shoe: Shoe, gone: Counts, count: int) -> None:
        (up,) = shoe.ups
        unseen = shoe.cards - gone - tally([up])
        self._shoe = shoe
        self._random = np.random.default_rng(_SEED)
        self._left = np.tile(unseen.astype(np.int16), (count, 1))
        self._dealer = np.full(count, number_of(tally([up])))
        self.all = np.arange(count)
        self.stakes = np.zeros((count, _BUST_TOTAL + 1), np.int8)  # [round, total or bust]
        self.ran_dry = False
        if shoe.rules.deal.has_hole_card:
            self._deal_hole_card(COMPLETES_BLACKJACK.get(up) if shoe.peeked else None)

    def play_hand(self, policy: _Policy, rows: Counts, hands: Counts) -> None:
        """Play on from these hands of the policy's tree, and stake on where they end."""
        totals = np.append(policy.tree.totals, _BUST_TOTAL)
        choices = np.append(policy.choices, STAND)
        while len(rows):
            moves, hands = choices[hands], hands.copy()
            draws = moves != STAND
            hands[draws] = policy.tree.after[hands[draws], self._draw(rows[draws])]
            done = moves != HIT
            self.stakes[rows[done], totals[hands[done]]] += 1 + (moves[done] == DOUBLE)
            rows, hands = rows[~done], hands[~done]

    def play_split_cards(self, policy: _Policy, count: int, resplits: int) -> None:
        """Play so many lone cards of a pair, one after the other."""
        pair_card = slot(policy.tree.root.values[0])
        waiting, resplits_left = np.full_like(self.all, count), np.full_like(self.all, resplits)
        while len(rows := np.flatnonzero(waiting)):
            cards = self._draw(rows)
            again = (cards == pair_card) & (resplits_left[rows] > 0)
            resplits_left[rows] -= again
            waiting[rows] += np.where(again, 1, -1)
            self.play_hand(policy, rows[~again], policy.tree.after[0, cards[~again]])

    def play_dealer(self) -> Floats:
        """[round, total or bust]: what a stake wins."""
        hits = dealer.must_hit(PIPS, SETS[:, ACES], self._shoe.rules.dealer_hits_soft_17)
        hits = np.append(hits, False)
        while len(rows := np.flatnonzero(hits[self._dealer])):
            self._dealer[rows] = AFTER[self._dealer[rows], self._draw(rows)]
        winnings: Floats = _WINNINGS.T[dealer.FINISH_OF[self._dealer]]
        return winnings

    @property
    def dealer_has_blackjack(self) -> Flags:
        has_one: Flags = dealer.FINISH_OF[self._dealer] == dealer.BLACKJACK
        return has_one

    def _deal_hole_card(self, ruled_out: int | None) -> None:
        candidates = self._left.copy()
        if ruled_out:
            candidates[:, slot(ruled_out)] = 0
        self._dealer = AFTER[self._dealer, self._take(self.all, candidates)]

    def _draw(self, rows: Counts) -> Counts:
        left = self._left.take(rows, axis=0)
        dry = ~left.any(axis=1)
        if dry.any():
            self.ran_dry = True
            left[dry] = self._left[rows[dry]] = self._shoe.discards
        return self._take(rows, left)

    def _take(self, rows: Counts, candidates: NDArray[np.int16]) -> Counts:
        up_to = candidates.cumsum(axis=1, dtype=np.int16)
        place = self._random.integers(up_to[:, -1], dtype=np.int16)
        cards: Counts = (up_to > place[:, None]).argmax(axis=1)
        self._left[rows, cards] -= 1
        return cards


class DrySplits:
    """Values for the hand in play and its resplits. Where the shoe lasts, the formula's is kept.

    The hands that wait behind it take their cards, played as split hands that do not resplit.
    """

    def __init__(self, shoe: Shoe, tree: Tree, hands_waiting: int) -> None:
        self._shoe = shoe
        self._tree = tree
        self._hands_waiting = hands_waiting

    def split_value(self, hand: int, split: Split, formula: SplitValue) -> SplitValue:
        """Splitting this hand of the tree."""
        policy, gone = _Policy(split.tree, split.best_choices[:, 0]), self._tree.drawn[hand]
        if (gone > self._shoe.cards - tally(self._shoe.ups)).any():
            return formula  # a lone card that cannot be paired from this shoe

        def sampled(resplits: int, by_formula: Floats) -> Floats:
            mean = self._mean(gone, lambda rounds: rounds.play_split_cards(policy, 2, resplits))
            return by_formula if mean is None else np.array([mean])

        never = sampled(0, formula.never_resplitting)
        if not split.resplits:
            return SplitValue(never, never)
        return SplitValue(never, sampled(split.resplits, formula.always_resplitting))

    def move_value(self, move: int, formula: Evaluation) -> float:
        """Standing, hitting or doubling now, and making the formula's choices afterwards."""
        policy = _Policy(self._tree, np.append(move, formula.choices[1:, 0]))
        mean = self._mean(
            NO_CARDS, lambda rounds: rounds.play_hand(policy, rounds.all, np.zeros_like(rounds.all))
        )
        return float(formula.values[move, 0, 0]) if mean is None else mean

    @cached_property
    def _waiting_policy(self) -> _Policy:
        hand = self._tree.root
        waiting = hand._replace(values=hand.values[:1], hand_count=hand.rules.max_hands)
        tree = tree_of(waiting, self._shoe.ups)
        return _Policy(tree, MoveValues(tree, self._shoe).best().choices[:, 0])

    def _mean(self, gone: Counts, play: Callable[[_Rounds], None]) -> float | None:
        """The mean result of the stakes that `play` makes. None if the shoe lasts."""
        for count in (_TRIAL_ROUNDS, _ROUNDS):
            rounds = _Rounds(self._shoe, gone, count)
            play(rounds)
            own_stakes = rounds.stakes.copy()
            if self._hands_waiting:
                rounds.play_split_cards(self._waiting_policy, self._hands_waiting, resplits=0)
            winnings = rounds.play_dealer()
            if not rounds.ran_dry:
                return None
        results = (own_stakes * winnings).sum(axis=1)
        if self._shoe.returns_extra_stakes:
            results[rounds.dealer_has_blackjack] = LOST * self._tree.root.is_first
        return float(results.mean())
