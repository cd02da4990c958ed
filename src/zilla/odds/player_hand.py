"""A player's hand by its card values, with all that decides which moves are open to it."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from zilla.core.cards import ACE, CARDS_OF_VALUE, TEN, VALUES
from zilla.core.hand import ACE_DROP, Hand
from zilla.core.moves import SECOND_BET_MOVES, Action, Moves, allowed_moves
from zilla.core.rule_fields import Deal
from zilla.core.rules import MOST_HANDS, Rules

MOST_BETS = 2 * MOST_HANDS  # every hand doubled


class PlayerHand(NamedTuple):
    rules: Rules
    values: tuple[int, ...]
    hand_count: int = 1  # in its box
    spare_bets: int = MOST_BETS  # how many more the balance can pay
    is_first: bool = True  # in its box, so that the opening bet lies on it

    @property
    def from_split(self) -> bool:
        return self.hand_count > 1

    @property
    def is_split_card(self) -> bool:
        return self.from_split and len(self.values) == 1

    @property
    def pips(self) -> int:
        """The total with every ace as 1."""
        return sum(self.values) - ACE_DROP * self.values.count(ACE)

    @property
    def hand(self) -> Hand:
        cards = (CARDS_OF_VALUE[value][0] for value in self.values)
        return Hand(cards, from_split=self.from_split)

    def moves(self, up: int) -> Moves:
        return self.moves_by_upcard((up,))[0]

    def moves_by_upcard(self, ups: tuple[int, ...]) -> list[Moves]:
        """A card that is dealt unasked counts as a hit, and a hand without a choice stands."""
        first_choice_at = 1 if self.rules.deal is Deal.ONE_CARD and not self.from_split else 2
        if len(self.values) < first_choice_at:
            return [(Action.HIT,)] * len(ups)
        hand = self.hand
        allowed = [allowed_moves(self.rules, hand, self.hand_count, up) for up in ups]
        if not self.spare_bets:
            allowed = [tuple(m for m in moves if m not in SECOND_BET_MOVES) for moves in allowed]
        return [moves or (Action.STAND,) for moves in allowed]

    @property
    def moves_when_paired(self) -> Moves:
        """Those of a split card that has drawn its like. They are the same against any upcard."""
        return self._replace(values=self.values * 2).moves(TEN)

    @property
    def gets_one_card(self) -> bool:
        """Whether this is a split card that may take its second card and no more."""
        return self.is_split_card and Action.HIT not in self.moves_when_paired

    def with_cards(self, counts: Iterable[int]) -> Self:
        added = (value for value, count in zip(VALUES, counts, strict=True) for _ in range(count))
        return self._replace(values=(*self.values, *added))

    def after_split(self) -> Self:
        """One of the two hands, before its second card. The opening bet is accounted for apart."""
        return type(self)(
            self.rules, self.values[:1], self.hand_count + 1, self.spare_bets - 1, is_first=False
        )
