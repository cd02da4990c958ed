"""What the unseen cards hold for the player and the dealer, once some more of them are gone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from zilla.core.cards import ACE, TEN, VALUES
from zilla.core.counting import CARDS_PER_DECK
from zilla.core.hand import BEST_TOTAL
from zilla.core.players import DEALER_STANDS_ON
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules
from zilla.odds import dealer
from zilla.odds.draws import CARD_PIPS, NO_CARDS, Counts, Flags, Floats, ratio, slot
from zilla.odds.finish_cache import FinishCache

STRONG_UPCARD = 7  # from here on the player draws to 17, and so comes to far more hands
COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}
LARGEST_HAND = BEST_TOTAL - 1 + TEN  # in pips
_MOST_GONE = 2 * BEST_TOTAL  # more cards than a hand and its resplit pair cards can be


def full_shoe(rules: Rules) -> Counts:
    return np.array([cards * rules.decks for cards in CARDS_PER_DECK])


@dataclass(frozen=True)
class Shoe:
    """The cards in play against each of `ups`.

    `cards` includes the hole card and the upcard, so that one shoe serves every upcard. The mean
    shoe at a count holds fractions of cards.
    """

    rules: Rules
    cards: Counts | Floats
    discards: Counts
    ups: tuple[int, ...]
    peeked: bool  # the dealer is known to have no blackjack

    @classmethod
    def before_the_deal(cls, rules: Rules, cards: Counts | Floats) -> "Shoe":
        return cls(rules, cards, NO_CARDS, tuple(VALUES), rules.deal is Deal.PEEK)

    @cached_property
    def _known_finishes(self) -> FinishCache:
        return FinishCache(len(self.ups))

    @cached_property
    def unseen_count(self) -> int:
        return round(float(self.cards.sum())) - 1

    @property
    def drawable(self) -> int:
        """How many cards the player can take before the discards come back."""
        return self.unseen_count - self.rules.deal.has_hole_card

    @property
    def returns_extra_stakes(self) -> bool:
        """Whether a blackjack may yet come that takes only the opening bet."""
        return self.rules.original_bets_only and not self.peeked

    def next_card(self, gone: Counts) -> Floats:
        """The chance that the player draws each card next.

        From `gone[hand, row, card]` comes [hand, card, column], with a run of upcards for each row.
        """
        hands, rows, kinds = gone.shape
        left = self._left(gone, refill_at=self.drawable).reshape(-1, kinds).T
        left = np.maximum(left, 0, order="C")
        chances = np.empty((len(self.ups), *left.shape))
        for up, cards in zip(self.ups, chances, strict=True):
            cards[:] = left
            cards[slot(up)] = np.maximum(left[slot(up)] - 1, 0)
            if self.peeked and up in COMPLETES_BLACKJACK:
                hole = cards.copy()
                hole[slot(COMPLETES_BLACKJACK[up])] = 0
                cards -= ratio(hole, hole.sum(axis=0))
            cards *= ratio(1, cards.sum(axis=0))
        by_hand = chances.reshape(-1, kinds, hands, rows).transpose(2, 1, 3, 0)
        return np.ascontiguousarray(by_hand).reshape(hands, kinds, -1)

    def dealer_blackjack(self, gone: Counts) -> Floats:
        """[..., upcard]: its chance where nobody has peeked, for each set of cards gone."""
        left = self._left(gone, refill_at=self.unseen_count).clip(min=0)
        chances = np.zeros((*gone.shape[:-1], len(self.ups)))
        for column, up in enumerate(self.ups):
            if up in COMPLETES_BLACKJACK:
                completing = left[..., slot(COMPLETES_BLACKJACK[up])]
                chances[..., column] = ratio(completing, left.sum(axis=-1) - 1)
        return chances

    def dealer_finishes(self, gone: Counts, strong_only: bool = False) -> Floats:
        """[row of `gone`, upcard, finish]. All zero where more is gone than there was."""
        hits_soft_17 = self.rules.dealer_hits_soft_17
        left = self._left(gone, refill_at=self.unseen_count)
        possible = ~(left <= -1).any(axis=1)
        ups = tuple(up for up in self.ups if up >= STRONG_UPCARD or not strong_only)
        chances = dealer.finishes(np.maximum(left, 0), ups, hits_soft_17)
        too_few = possible & (left @ CARD_PIPS < DEALER_STANDS_ON)
        for column, up in enumerate(ups if too_few.any() else ()):
            if (dry := too_few & (left[:, slot(up)] > 0)).any():
                held = left[dry].astype(np.intp)
                chances[dry, column] += dealer.after_running_dry(
                    held, up, self.discards, hits_soft_17
                )
        for column, up in enumerate(ups):
            if self.peeked and up in COMPLETES_BLACKJACK:
                chances[:, column, dealer.BLACKJACK] = 0
                chances[:, column] *= ratio(1, chances[:, column].sum(axis=1, keepdims=True))
        if not possible.all():
            chances[~possible] = 0
        return chances

    def standing(self, gone: Counts, totals: Counts) -> Floats:
        """[row of `gone`, upcard]: what a hand of that row's total wins by standing."""
        won: Floats = np.einsum("ruf,rf->ru", self.dealer_finishes(gone), dealer.WINNINGS[totals])
        return won

    def cached_standing(self, gone: Counts, totals: Counts, strong_only: Flags) -> Floats:
        """`standing`, with the dealer played out once for all hands that leave the same cards.

        Rows that are `strong_only` may leave out the weak upcards, which take half the work.
        """
        return self._known_finishes.standing(gone, totals, strong_only, self.dealer_finishes)

    def may_run_dry(self, pips: int) -> bool:
        """Whether the dealer might find no card left, after the players have drawn so many pips."""
        return bool(self.cards @ CARD_PIPS < pips + DEALER_STANDS_ON)

    def may_run_out(self, pips: int) -> bool:
        """Likewise with the discards, which makes the round void."""
        return self.may_run_dry(pips - int(self.discards @ CARD_PIPS))

    def _left(self, gone: Counts, refill_at: int) -> Floats:
        left: Floats = self.cards.astype(float) - gone
        # The shoe is refilled only when all of it is on the table, so the discards never change.
        if refill_at <= _MOST_GONE:
            left += (gone.sum(axis=-1, keepdims=True) >= refill_at) * self.discards
        return left
