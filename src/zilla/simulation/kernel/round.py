"""One round, as `zilla.Table` plays it.

A round only reads cards, so one that outruns the shuffled part of the shoe is simply played
again once there are more. A mispredicted branch costs as much as several cards, so the common
path works out more than it needs and then picks, rather than asking first.
"""

from typing import NamedTuple

from zilla.simulation.kernel.boxes import Box, draw, play_box, play_hand
from zilla.simulation.kernel.jit import Record, compiled, inlined, int64, unsigned
from zilla.simulation.kernel.shoe import count_reaches, supply_cards
from zilla.simulation.layout import (
    ACE_CARD,
    BLACKJACK,
    BUST,
    FINISHED_STATES,
    IN_FUNDS,
    OTHER_PLAYER,
    SHOE_ROOM,
    SHORT_OF_MONEY,
    SPLIT,
    STIFF,
)

_DEALER_STRIDE = 3  # cards that are looked at in one go; few hands take more


class Played(NamedTuple):
    end: int  # where the next round starts
    net: int  # of our player's hands, in tenths of the bet
    insurance_net: int
    won_blackjack: bool


@inlined
def wants_insurance(table: Record, shoe: Record, start: int) -> bool:
    if not table.insures or shoe.cards[unsigned(start + table.boxes)] != ACE_CARD:
        return False
    hole_at = start + table.cards_shown
    return count_reaches(table, shoe, table.insures_from, hole_at + table.has_hole_card, hole_at)


@inlined
def play_round(table: Record, shoe: Record, start: int, spare_bets: int, insured: bool) -> Played:
    """Play from card `start`, with money for `spare_bets` doubles and splits."""
    if table.plain and spare_bets > 0 and not insured:
        played = _read_plain_round(table, shoe, start)
        if played.end <= shoe.shuffled:
            return played
    return _play_any_round(table, shoe, start, spare_bets, insured)


@inlined
def _read_plain_round(table: Record, shoe: Record, start: int) -> Played:
    """A short cut for most rounds at one box. It gives up on a split."""
    cards = shoe.cards
    up, hole = cards[unsigned(start + 1)], cards[unsigned(start + 3)]
    hand = int64(table.opening[IN_FUNDS, 0, up, cards[unsigned(start)], cards[unsigned(start + 2)]])
    dealer = int64(table.dealer_opening[up, hole])
    if table.peeks and dealer == BLACKJACK:
        net = table.net[BLACKJACK if hand == BLACKJACK else STIFF, BLACKJACK]
        return Played(start + 4, net, 0, False)
    hand, end = play_hand(table, shoe, start, hand, start + 3 + table.has_hole_card)
    if hand == SPLIT:
        return Played(SHOE_ROOM, 0, 0, False)
    cut_short = end
    if not table.has_hole_card:
        dealer = int64(table.dealer_opening[up, cards[unsigned(end)]])
        cut_short, end = end + table.needs_second[unsigned(hand)], end + 1
    dealer, end = draw(table, cards, dealer, end, _DEALER_STRIDE)
    end = cut_short + (end - cut_short & -int64(hand < BUST))
    won_blackjack = (hand == BLACKJACK) & (dealer != BLACKJACK)
    return Played(end, table.net[unsigned(hand), unsigned(dealer)], 0, won_blackjack)


@compiled
def _play_any_round(
    table: Record, shoe: Record, start: int, spare_bets: int, insured: bool
) -> Played:
    while True:
        played = _read_round(table, shoe, start, spare_bets, insured)
        if played.end <= shoe.shuffled:
            return played
        if start == 0 and shoe.shuffled == table.shoe_size:  # every card is on the table: void
            return Played(table.shoe_size, 0, 0, False)
        start = supply_cards(table, shoe, start)


@inlined
def _read_round(table: Record, shoe: Record, start: int, spare_bets: int, insured: bool) -> Played:
    cards, box = shoe.cards, table.boxes - 1
    hole_at = start + table.cards_shown
    up, hole = cards[unsigned(start + table.boxes)], cards[unsigned(hole_at)]
    end = hole_at + table.has_hole_card

    if table.peeks and table.dealer_opening[up, hole] == BLACKJACK:
        hand = table.opening[IN_FUNDS, 0, up, cards[start + box], cards[hole_at - 1]]
        net = table.net[BLACKJACK if hand == BLACKJACK else STIFF, BLACKJACK]
        return Played(end, net, insured * table.insurance_net[BLACKJACK], False)

    others = _play_others(table, shoe, start, end) if box else Box(end, 0, False, False)
    player = int64(IN_FUNDS if spare_bets > 0 else SHORT_OF_MONEY)
    ours = play_box(table, shoe, start, box, player, spare_bets, others.end)

    # The dealer's hand is always drawn out. Where the dealer would not have drawn, those cards
    # cannot change the result, and they stay in the shoe.
    lacks_second = not table.has_hole_card
    dealer = table.dealer_opening[up, cards[unsigned(ours.end if lacks_second else hole_at)]]
    dealer, drawn_out = draw(table, cards, int64(dealer), ours.end + lacks_second, _DEALER_STRIDE)
    cut_short = ours.end + (lacks_second & (insured | ours.needs_second | others.needs_second))
    end = cut_short + (drawn_out - cut_short) * (ours.live | others.live)

    won_blackjack = (ours.hands == BLACKJACK) & (dealer != BLACKJACK)
    net = _net(table, ours.hands, dealer)
    return Played(end, net, insured * table.insurance_net[unsigned(dealer)], won_blackjack)


@compiled
def _play_others(table: Record, shoe: Record, start: int, end: int) -> Box:
    """The boxes before ours, taken as one."""
    live = needs_second = False
    for box in range(table.boxes - 1):
        played = play_box(table, shoe, start, box, int64(OTHER_PLAYER), int64(0), end)
        end, live, needs_second = played.end, live | played.live, needs_second | played.needs_second
    return Box(end, 0, live, needs_second)


@inlined
def _net(table: Record, hands: int, dealer: int) -> int:
    if hands < FINISHED_STATES:
        return int(table.net[unsigned(hands), unsigned(dealer)])
    if table.original_bets_only and dealer == BLACKJACK:
        return int(table.net[STIFF, dealer])
    net = 0
    while hands > 1:
        net += table.net[hands % FINISHED_STATES, dealer]
        hands //= FINISHED_STATES
    return net
