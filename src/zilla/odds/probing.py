"""A plain function as a chart, by asking it about every hand. What no chart holds is refused.

The function is given the views of a real game with other hands put in. They also note if it looks
at anything that a chart does not know, since no number of questions could rule that out.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import combinations_with_replacement, cycle, islice, product
from typing import NamedTuple

from zilla.core.cards import ACE, CARDS_OF_VALUE, VALUES, Card, card_codes
from zilla.core.errors import IllegalError
from zilla.core.game import Game
from zilla.core.hand import BEST_TOTAL, Hand
from zilla.core.moves import (
    HIT_OR_STAND,
    INSURANCE_MOVES,
    SECOND_BET_MOVES,
    Action,
    Moves,
    allowed_moves,
    to_action,
)
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules
from zilla.core.table import Strategy
from zilla.core.view import HandView, View
from zilla.odds.cells import Cell, cells_at, hand_cell
from zilla.odds.chart import Chart
from zilla.odds.entries import Entry
from zilla.odds.watching import looked_at, watched

_LEAST_QUESTIONS = 200  # in each cell, so that a coin shows
_ENTRIES = [entry for entry in Entry if entry is not Entry.SPLIT_OR_HIT]  # the plainest first


class _Answer(NamedTuple):
    view: View
    move: Action


def chart_of_function(rules: Rules, function: Strategy) -> Chart:
    asking = _Asking(rules, function)
    asking.about_insurance()
    by_total = defaultdict(list)
    for values in _hands():
        hand = Hand(CARDS_OF_VALUE[value][0] for value in values)
        by_total[hand.is_soft, hand.value].append(values)
    entries: dict[Cell, Entry] = {}
    for _, hands in sorted(by_total.items()):
        views = defaultdict(list)
        for view in asking.views(hands):
            views[hand_cell(view.hand, view.dealer_cards[0].value, view.legal_actions)].append(view)
        entries |= {cell: asking.entry(cell, views[cell]) for cell in views}
    return Chart(entries)


@lru_cache(maxsize=16)
def legal_moves_by_cell(rules: Rules) -> dict[Cell, set[Action]]:
    """The moves that some hand in each of the table's cells may make."""
    legal = {cell: set(HIT_OR_STAND) for cell in cells_at(rules)}
    for values, up in product(combinations_with_replacement(VALUES, 2), VALUES):
        hand = Hand(CARDS_OF_VALUE[value][0] for value in values)
        if moves := allowed_moves(rules, hand, 1, up):
            cell = hand_cell(hand, up, moves)
            legal[cell].update(moves)
            legal[cell.as_total].update(move for move in moves if move is not Action.SPLIT)
    return legal


class _Asking:
    def __init__(self, rules: Rules, function: Strategy) -> None:
        self._rules = rules
        self._function = function
        self._random = random.Random(0)
        self._looked_at: list[str] = []
        game = Game(rules, seed=0, top="2S 2H 3D 2C")
        game.deal(rules.min_bet)
        self._dealt = watched(game.view(), self._looked_at.append)

    def views(self, hands: list[tuple[int, ...]]) -> Iterator[View]:
        """These hands, the short ones also after a split, in changing order, ranks and suits."""
        one_card = self._rules.deal is Deal.ONE_CARD
        for values in hands:
            if len(values) == 2:
                for _ in range(6):
                    yield from self._views(values)
            elif len(values) > 2 or one_card:
                yield from self._views(values)
            if len(values) in (2, 3):
                for count, first in product(range(2, self._rules.max_hands + 1), set(values)):
                    if first != ACE or len(values) == 2 or self._rules.hit_split_aces:
                        yield from self._views(values, count, first)

    def about_insurance(self) -> None:
        """Any answer but "insure" declines, so a function need not know the question."""
        size = 1 if self._rules.deal is Deal.ONE_CARD else 2
        for values in combinations_with_replacement(VALUES, size) if self._rules.insurance else ():
            for _ in range(6):
                hands = (_frozen(self._hand(values), self._rules.min_bet),)
                view = self._dealt._replace(
                    hands=hands, dealer_cards=(self._card(ACE),), legal_actions=INSURANCE_MOVES
                )
                if self._ask(view) is Action.INSURE:
                    raise IllegalError(
                        "strategy_insures", "A chart cannot hold this strategy: it insures."
                    )

    def entry(self, cell: Cell, views: list[View]) -> Entry:
        """The plainest entry that gives every answer."""
        answers: dict[tuple[Moves, Action], _Answer] = {}
        for view in islice(cycle(views), max(len(views), _LEAST_QUESTIONS)):
            move = self._ask(view)
            if move in view.legal_actions:
                answers.setdefault((view.legal_actions, move), _Answer(view, move))
            elif move not in view.unaffordable:
                raise IllegalError(
                    "strategy_illegal",
                    "The strategy answers {move} to {hand}, which is not legal.",
                    move=move,
                    hand=_described(view),
                )
        for entry in _ENTRIES:
            if all(entry.choose(legal) is move for legal, move in answers):
                return entry
        raise self._contradiction(cell, list(answers.values()))

    def _contradiction(self, cell: Cell, answers: list[_Answer]) -> IllegalError:
        for view, move in answers:
            if any(self._ask(view) is not move for _ in range(_LEAST_QUESTIONS)):
                return IllegalError(
                    "strategy_unsteady",
                    "A chart cannot hold this strategy: "
                    "its answer to the same hand, {hand}, changes.",
                    hand=_described(view),
                )
        one, other = next(
            (
                (one, other)
                for one, other in product(answers, repeat=2)
                if one.move is not other.move
                and one.move in other.view.legal_actions
                and other.move in one.view.legal_actions
            ),
            (answers[0], answers[-1]),
        )
        return IllegalError(
            "strategy_sees_cards",
            "A chart cannot hold this strategy: it tells hands of {cell} apart. "
            "It answers {move} to {hand}, but {other_move} to {other_hand}.",
            cell=str(cell),
            move=one.move,
            hand=_described(one.view),
            other_move=other.move,
            other_hand=_described(other.view),
        )

    def _ask(self, view: View) -> Action:
        answer = self._function(view)
        if self._looked_at:
            raise looked_at(self._looked_at[0])
        return to_action(answer)

    def _views(self, values: tuple[int, ...], count: int = 1, first: int = 0) -> Iterator[View]:
        """The hand against each upcard, as one of `count` hands split from a pair of `first`."""
        rules, choice = self._rules, self._random.choice
        stake = choice((rules.min_bet, rules.max_bet or rules.starting_balance))
        hand, index = self._hand(values, first), choice(range(count))
        played = [self._hand((first, choice(VALUES)), first) for _ in range(index)]
        waiting = [self._hand((first,), first) for _ in range(count - index - 1)]
        hands = tuple(_frozen(each, stake) for each in (*played, hand, *waiting))
        dealt = self._dealt._replace(hands=hands, hand_index=index)
        for up in VALUES:
            legal = allowed_moves(rules, hand, count, up)
            view = dealt._replace(dealer_cards=(self._card(up),), legal_actions=legal)
            if legal:
                yield view
            free = tuple(move for move in legal if move not in SECOND_BET_MOVES)
            if len(free) > 1 and free != legal:
                dear = tuple(move for move in legal if move in SECOND_BET_MOVES)
                yield view._replace(legal_actions=free, unaffordable=dear)

    def _hand(self, values: tuple[int, ...], split_card: int = 0) -> Hand:
        order = self._random.sample(values, len(values))
        if split_card:
            order.insert(0, order.pop(order.index(split_card)))
        return Hand(map(self._card, order), from_split=bool(split_card))

    def _card(self, value: int) -> Card:
        return self._random.choice(CARDS_OF_VALUE[value])


def _hands(held: tuple[int, ...] = (), pips: int = 0) -> Iterator[tuple[int, ...]]:
    """The values of every hand that has less than a hard 21."""
    for value in range(held[-1] if held else VALUES[0], ACE + 1):
        more = pips + (1 if value == ACE else value)
        if more < BEST_TOTAL:
            yield (*held, value)
            yield from _hands((*held, value), more)


def _frozen(hand: Hand, stake: Decimal) -> HandView:
    hand.stake = stake
    return HandView.of(hand)


def _described(view: View) -> str:
    cards = " | ".join(card_codes(hand.cards) for hand in view.hands)
    return f"{cards} v {view.dealer_cards[0].code}"
