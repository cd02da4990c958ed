"""The people at the table."""

from zilla.core.cards import Card
from zilla.core.deck import Deck
from zilla.core.errors import IllegalError
from zilla.core.hand import Hand
from zilla.core.money import Amount, to_money

DEALER_STANDS_ON = 17


class Player:
    """Someone with chips and a hand; after a split, with several hands."""

    def __init__(self, name: str = "Player", chips: Amount = 100) -> None:
        self.name = name
        self.chips = to_money(chips)
        if self.chips < 0:
            raise IllegalError("negative_chips", "A player cannot start with less than nothing.")
        self.paid_in = self.chips  # the starting chips, and deposits since
        self.hand = Hand()  # the one in play
        self.hands = [self.hand]  # with several boxes, those of the box in play

    def hit(self, deck: Deck) -> Card:
        card = deck.deal_card()
        self.hand.add_card(card)
        return card

    def clear_hands(self) -> None:
        self.hand = Hand()
        self.hands = [self.hand]


class Dealer(Player):
    """A player without a choice."""

    def __init__(self, name: str = "Dealer", *, hits_soft_17: bool = False) -> None:
        super().__init__(name, chips=0)
        self.hits_soft_17 = hits_soft_17

    @property
    def must_hit(self) -> bool:
        hand = self.hand
        return hand.value < DEALER_STANDS_ON or (
            self.hits_soft_17 and hand.value == DEALER_STANDS_ON and hand.is_soft
        )

    def play(self, deck: Deck) -> None:
        while self.must_hit:
            self.hit(deck)
