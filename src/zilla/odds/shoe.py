"""What the unseen cards hold for the player and the dealer, once some more of them are gone."""

from dataclasses import dataclass

import numpy as np

from zilla.core.cards import ACE, TEN, VALUES
from zilla.core.counting import CARDS_PER_DECK
from zilla.core.hand import BEST_TOTAL
from zilla.core.players import DEALER_STANDS_ON
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules
from zilla.odds import dealer
from zilla.odds.draws import CARD_PIPS, NO_CARDS, ONE_OF, Counts, Floats, key_of, ratio, slot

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

    @property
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
        """[row of `gone`, card, upcard]: the chance that the player draws this card next."""
        ups = ONE_OF[:, [slot(up) for up in self.ups]].astype(float)
        left: Floats = self._left(gone, refill_at=self.drawable)[:, :, None] - ups
        np.maximum(left, 0, out=left)
        for column, up in enumerate(self.ups):
            if self.peeked and up in COMPLETES_BLACKJACK:
                hole = left[:, :, column].copy()
                hole[:, slot(COMPLETES_BLACKJACK[up])] = 0
                left[:, :, column] -= ratio(hole, hole.sum(axis=1, keepdims=True))
        left *= ratio(1, np.einsum("rcu->ru", left))[:, None]
        return left

    def dealer_blackjack(self, gone: Counts) -> Floats:
        """[..., upcard]: its chance where nobody has peeked, for each set of cards gone."""
        left = self._left(gone, refill_at=self.unseen_count).clip(min=0)
        chances = np.zeros((*gone.shape[:-1], len(self.ups)))
        for column, up in enumerate(self.ups):
            if up in COMPLETES_BLACKJACK:
                completing = left[..., slot(COMPLETES_BLACKJACK[up])]
                chances[..., column] = ratio(completing, left.sum(axis=-1) - 1)
        return chances

    def dealer_finishes(self, gone: Counts) -> Floats:
        """[row of `gone`, upcard, finish]. All zero where more is gone than there was."""
        _, first, of_row = np.unique(key_of(gone), return_index=True, return_inverse=True)
        gone = gone[first]
        chances = np.zeros((len(gone), len(self.ups), len(dealer.FINISHES)))
        refilled = gone.sum(axis=1) >= self.unseen_count
        for cards, rows in ((self.cards, ~refilled), (self.cards + self.discards, refilled)):
            if rows.any() and (rows := rows & (gone < cards + 1).all(axis=1)).any():
                chances[rows] = self._finishes(cards.astype(float), gone[rows])
        return chances.take(of_row, axis=0)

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

    def _finishes(self, cards: Floats, gone: Counts) -> Floats:
        hits_soft_17 = self.rules.dealer_hits_soft_17
        chances = dealer.finishes(cards, gone, self.ups, hits_soft_17)
        too_few = gone @ CARD_PIPS > cards @ CARD_PIPS - DEALER_STANDS_ON
        for column, up in enumerate(self.ups if too_few.any() else ()):
            left = cards.astype(np.intp) - gone
            if (dry := too_few & (left[:, slot(up)] > 0)).any():
                chances[dry, column] += dealer.after_running_dry(
                    left[dry], up, self.discards, hits_soft_17
                )
        if self.peeked:
            chances[:, :, dealer.BLACKJACK] = 0
            chances *= ratio(1, chances.sum(axis=2, keepdims=True))
        return chances
