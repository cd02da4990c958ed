"""A table's rules and strategies as look-up tables, made by asking the engine itself."""

from collections.abc import Callable, Hashable, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple

import numpy as np

from zilla.core.cards import CARDS_OF_VALUE, SEVEN, VALUES
from zilla.core.hand import Hand
from zilla.core.moves import SECOND_BET_MOVES, Action, Moves, allowed_moves
from zilla.core.players import Dealer
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules
from zilla.core.settling import INSURANCE_PAYS, half, risks_only_the_bet, settle_box
from zilla.odds.cells import Cell, hand_cell
from zilla.odds.chart import Chart
from zilla.odds.indices import IndexPlay, indexed_move
from zilla.odds.strategies import as_chart
from zilla.simulation import layout

_CARDS = tuple(cards[0] for cards in CARDS_OF_VALUE.values())
# For each kind of card, where its value is in `_CARDS`. Only the count tells the sevens apart.
_BY_KIND = [*range(len(VALUES)), VALUES.index(SEVEN)]
_BET = Decimal(layout.TENTHS)


class _Strategy(NamedTuple):
    name: str  # tells its states from those of another
    chart: Chart
    plays: Sequence[IndexPlay]


def derive_table(
    rules: Rules, chart: Chart | None = None, plays: Sequence[IndexPlay] = (), others: int = 0
) -> np.ndarray:
    """The part of a table that concerns the cards. Bets and tags are left blank."""
    table = np.zeros((), layout.TABLE)
    _fill_deal(table, rules, boxes=others + 1)
    automaton = _Automaton(rules, table)
    dealer = [[automaton.dealer_state(Hand([up, hole])) for hole in _CARDS] for up in _CARDS]
    table["dealer_opening"] = _by_kind(dealer)

    ours = _Strategy("ours", as_chart(rules, chart or "basic"), plays)
    automaton.add_player(layout.SHORT_OF_MONEY, ours)
    automaton.add_player(layout.IN_FUNDS, ours)
    if others:
        automaton.add_player(layout.OTHER_PLAYER, _Strategy("theirs", as_chart(rules, "basic"), ()))
    _fill_settling(table, rules, automaton.finished)
    table["plain"] = not others and not table["stands_on_one"].any()
    return table


def _fill_deal(table: np.ndarray, rules: Rules, boxes: int) -> None:
    size = rules.shoe_size
    table["shoe_size"] = size
    table["last_start"] = max(n for n in range(size) if not rules.shuffle_due(size - n, boxes))
    table["boxes"] = boxes
    table["one_card"] = rules.deal is Deal.ONE_CARD
    table["cards_shown"] = 1 + boxes * (1 if rules.deal is Deal.ONE_CARD else 2)
    table["has_hole_card"] = rules.deal.has_hole_card
    table["peeks"] = rules.deal is Deal.PEEK


def _fill_settling(table: np.ndarray, rules: Rules, finished: dict[int, Hand]) -> None:
    table["original_bets_only"] = rules.original_bets_only
    for state, hand in finished.items():
        hand.stake = _BET * (2 if hand.doubled else 1)
        table["needs_second"][state] = hand.is_blackjack or risks_only_the_bet(rules, [hand])
        table["insurance_net"][state] = half(_BET) * (INSURANCE_PAYS if hand.is_blackjack else -1)
        for dealer_state, dealer in finished.items():
            ((_, net),) = settle_box(rules, [hand], _BET, dealer)
            table["net"][state, dealer_state] = int(net)


def _by_kind(by_value: object) -> np.ndarray:
    """A table over card values, with the red seven added along each axis."""
    array = np.array(by_value)
    widened: np.ndarray = array[np.ix_(*[_BY_KIND] * array.ndim)]
    return widened


class _Automaton:
    """Numbers the states that hands can reach, and fills in where each card leads."""

    def __init__(self, rules: Rules, table: np.ndarray) -> None:
        self.finished: dict[int, Hand] = {}  # an example of each finished state
        self._rules = rules
        self._table = table
        self._deciding: dict[tuple[int, int, int], int] = {}
        self._drawing: dict[Hashable, int] = {}
        self._known: dict[Hashable, int] = {}
        table["next_state"].T[:, : layout.FIRST_DRAWING] = range(layout.FIRST_DRAWING)
        self._finished_state(Hand(_CARDS[:1]))  # stands for every hand that stays under 17

    def dealer_state(self, hand: Hand) -> int:
        dealer = Dealer(hits_soft_17=self._rules.dealer_hits_soft_17)
        dealer.hand = hand
        if dealer.must_hit:
            return self._drawing_state("dealer", hand, self.dealer_state)
        return self._finished_state(hand)

    def add_player(self, player: int, strategy: _Strategy) -> None:
        too_dear = SECOND_BET_MOVES if player == layout.SHORT_OF_MONEY else ()
        for splits in range(self._rules.max_hands):
            hands = [Hand(cards, from_split=splits > 0) for cards in product(_CARDS, repeat=2)]
            states = [
                self._player_state(strategy, hand, up, splits + 1, too_dear)
                for up, hand in product(VALUES, hands)
            ]
            opening = self._table["opening"][player, splits]
            opening[:, : layout.KINDS, : layout.KINDS] = _by_kind(
                np.reshape(states, [len(VALUES)] * 3)
            )
        if self._rules.deal is Deal.ONE_CARD:
            self._table["stands_on_one"][player] = _by_kind(
                [[self._stands(strategy, Hand([card]), up) for card in _CARDS] for up in VALUES]
            )

    def _stands(self, strategy: _Strategy, hand: Hand, up: int) -> bool:
        legal = allowed_moves(self._rules, hand, 1, up)
        return strategy.chart.choose(hand_cell(hand, up, legal), legal) is Action.STAND

    def _player_state(
        self, strategy: _Strategy, hand: Hand, up: int, hand_count: int = 1, too_dear: Moves = ()
    ) -> int:
        legal = allowed_moves(self._rules, hand, hand_count, up)
        if too_dear:
            legal = tuple(move for move in legal if move not in too_dear)
        key = strategy.name, hand.value, hand.is_soft, hand.is_blackjack, up, legal
        if key not in self._known:
            self._known[key] = self._new_state(strategy, hand, up, legal)
        return self._known[key]

    def _new_state(self, strategy: _Strategy, hand: Hand, up: int, legal: Moves) -> int:
        if len(legal) < 2:
            return self._state_after(Action.STAND, strategy, hand, up)
        first, changes = _moves_by_count(strategy, hand_cell(hand, up, legal), legal)
        state = self._state_after(first, strategy, hand, up)
        for index, move in changes:
            state = self._deciding_state(index, state, self._state_after(move, strategy, hand, up))
        return state

    def _state_after(self, move: Action, strategy: _Strategy, hand: Hand, up: int) -> int:
        if move is Action.SPLIT:
            return layout.SPLIT
        if move is Action.DOUBLE:
            return self._drawing_state("double", hand, self._doubled_state)
        if move is Action.HIT:
            purpose = strategy.name, up
            return self._drawing_state(purpose, hand, lambda h: self._player_state(strategy, h, up))
        final = Hand(hand.cards, from_split=hand.from_split)
        final.surrendered = move is Action.SURRENDER
        return self._finished_state(final)

    def _doubled_state(self, hand: Hand) -> int:
        hand.doubled = True
        return self._finished_state(hand)

    def _deciding_state(self, index: int, below: int, at_or_above: int) -> int:
        """The state of a hand whose next state depends on the count."""
        key = index, below, at_or_above
        state = self._deciding.setdefault(key, layout.SPLIT + 1 + len(self._deciding))
        for field, value in zip(("index", "below", "at_or_above"), key, strict=True):
            self._table[field][state] = value
        return state

    def _drawing_state(self, purpose: Hashable, hand: Hand, then: Callable[[Hand], int]) -> int:
        """The state of a hand that takes a card, and `then` finds its next state."""
        key = purpose, hand.value, hand.is_soft
        if key not in self._drawing:
            state = self._drawing[key] = layout.FIRST_DRAWING + len(self._drawing)
            following = [then(Hand([*hand.cards, card])) for card in _CARDS]
            self._table["next_state"][state, : layout.KINDS] = [
                following[place] for place in _BY_KIND
            ]
        return self._drawing[key]

    def _finished_state(self, hand: Hand) -> int:
        if hand.surrendered:
            state = layout.SURRENDERED
        elif hand.is_blackjack:
            state = layout.BLACKJACK
        elif hand.is_bust:
            state = layout.DOUBLED_BUST if hand.doubled else layout.BUST
        else:
            state = max(hand.value - layout.LOWEST_TOTAL, 0) + layout.DOUBLED * hand.doubled
        self.finished.setdefault(state, hand)
        return state


def _moves_by_count(
    strategy: _Strategy, cell: Cell, legal: Moves
) -> tuple[Action, list[tuple[int, Action]]]:
    """The move at the lowest counts, and each count from which another is made."""
    plays = [play for play in strategy.plays if play.cell.up == cell.up]
    indices = sorted({play.index for play in plays})
    first = last = indexed_move(strategy.chart, plays, cell, legal, min(indices, default=0) - 1)
    changes = []
    for index in indices:
        move = indexed_move(strategy.chart, plays, cell, legal, index)
        if move is not last:
            changes.append((index, move))
        last = move
    return first, changes
