"""Where cards and chips go, for the page to show them travelling."""

from decimal import Decimal

from zilla.core import events
from zilla.core.cards import ONE_DECK
from zilla.core.money import ZERO
from zilla.core.moves import Action
from zilla.core.records import Step
from zilla.core.view import View


def hand_concerned(event: events.Event) -> int | None:
    match event:
        case events.MoveMade(Action.SPLIT, hand=index):
            return index + 1
        case events.CardDealt() | events.MoveMade() | events.HandSettled():
            return event.hand
    return None


def chips_moved(happened: Step) -> Decimal:
    match happened.event:
        case events.BetPlaced() | events.MoveMade(Action.DOUBLE | Action.SPLIT):
            return happened.view.bet
        case events.MoveMade(Action.INSURE):
            return happened.view.insurance
        case events.HandSettled(net=net) | events.InsuranceSettled(net=net):
            return net
    return ZERO


def discarded_share(view: View) -> float:
    size = view.rules.decks * len(ONE_DECK)
    on_table = len(view.dealer_cards) + view.hole_hidden
    for hands in (view.hands, *[box.hands for box in view.other_boxes]):
        for hand in hands:
            on_table += len(hand.cards)
    return (size - view.cards_left - on_table) / size
