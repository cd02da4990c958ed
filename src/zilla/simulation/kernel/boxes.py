"""The play of one box: its hand, or the hands that it is split into."""

from typing import NamedTuple

from zilla.simulation.kernel.jit import Array, Record, compiled, inlined, int64, unsigned
from zilla.simulation.kernel.shoe import count_reaches
from zilla.simulation.layout import (
    BUST,
    DOUBLED,
    DOUBLED_BUST,
    FINISHED_STATES,
    FIRST_DRAWING,
    OTHER_PLAYER,
    SHORT_OF_MONEY,
    SPLIT,
    STIFF,
)

_PLAYER_STRIDE = 2  # cards that are looked at in one go; few hands take more


class Box(NamedTuple):
    end: int  # the next card to be dealt
    hands: int  # a finished state; after a split, a 1 and then each hand's state, as digits
    live: bool
    needs_second: bool  # the dealer's second card matters, even if no hand is live


@inlined
def play_box(
    table: Record, shoe: Record, start: int, box: int, player: int, spare_bets: int, end: int
) -> Box:
    """Play a box of the round that began at `start`, drawing from `end` on."""
    cards = shoe.cards
    first, up = cards[unsigned(start + box)], cards[unsigned(start + table.boxes)]
    if not table.one_card:
        second = cards[unsigned(start + table.boxes + 1 + box)]
    elif table.stands_on_one[unsigned(player), up, first]:
        return Box(end, STIFF, True, False)
    else:
        second, end = cards[unsigned(end)], end + 1
    hand = int64(table.opening[unsigned(player), 0, up, first, second])
    hand, end = play_hand(table, shoe, start, hand, end)
    if hand == SPLIT:
        return _play_split(table, shoe, start, first, player, spare_bets, end)
    return Box(end, hand, hand < BUST, table.needs_second[unsigned(hand)] > 0)


@inlined
def draw(table: Record, cards: Array, state: int, end: int, stride: int) -> tuple[int, int]:
    """Take cards for as long as the hand does. After that it ignores any that it is shown."""
    while True:
        top = end
        for ahead in range(stride):
            end += state >= FIRST_DRAWING
            state = table.next_state[unsigned(state), cards[unsigned(top + ahead)]]
        if state < FIRST_DRAWING:
            return state, end


@compiled
def _play_split(
    table: Record, shoe: Record, start: int, paired: int, player: int, spare_bets: int, end: int
) -> Box:
    up = shoe.cards[start + table.boxes]
    splits, spare_bets = 1, spare_bets - 1
    finished, hands, live = 0, 1, False
    while finished <= splits:
        if spare_bets <= 0 and player != OTHER_PLAYER:
            player = SHORT_OF_MONEY
        hand = int64(table.opening[player, splits, up, paired, shoe.cards[end]])
        hand, end = play_hand(table, shoe, start, hand, end + 1)
        if hand == SPLIT:
            splits, spare_bets = splits + 1, spare_bets - 1
            continue
        spare_bets -= DOUBLED <= hand < BUST or hand == DOUBLED_BUST
        live |= hand < BUST
        hands = hands * FINISHED_STATES + hand
        finished += 1
    return Box(end, hands, live, table.original_bets_only)


@inlined
def play_hand(table: Record, shoe: Record, start: int, state: int, end: int) -> tuple[int, int]:
    """Play on until the hand is finished, or is to be split."""
    while True:
        state, end = draw(table, shoe.cards, state, end, _PLAYER_STRIDE)
        if state <= SPLIT:
            return state, end
        high = count_reaches(table, shoe, table.index[state], end, start + table.cards_shown)
        below, above = table.below[state], table.at_or_above[state]
        state = above if high else below
