"""The exact house edge of any chart, and what each of its departures from basic strategy costs.

A departure costs what its move gives away against basic strategy, times how often this chart
comes to make it. Summed over all hands, that is exactly the difference between the two edges.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from zilla.core.cards import VALUES
from zilla.core.rules import Rules
from zilla.odds.cells import Cell
from zilla.odds.chart import Chart
from zilla.odds.draws import Counts, Floats, slot
from zilla.odds.entries import Entry
from zilla.odds.lines import by_line, follow, line_of, ranks_of, total_lines
from zilla.odds.shoe import Shoe, full_shoe
from zilla.odds.solution import play_rules, solve
from zilla.odds.solver import Deals
from zilla.odds.strategies import as_chart
from zilla.odds.tree import SPLIT
from zilla.odds.values import Evaluation, MoveValues


class Departure(NamedTuple):
    cell: Cell
    entry: Entry
    basic: Entry
    cost: float  # a share of the opening bet per round; 0 if the chart never comes to the cell


@dataclass(frozen=True)
class Price:
    edge: float
    basic_edge: float
    departures: tuple[Departure, ...]  # the dearest first; they add up to the edges' difference


def price(rules: Rules, chart: Chart) -> Price:
    """The first call for a table prepares it, and the following ones are quick."""
    chart, basic = as_chart(rules, chart), solve(rules)
    differences = chart.differences(basic.chart)
    if not differences:
        return Price(basic.edge, basic.edge, ())
    costs = _pricer(play_rules(rules)).costs(chart)
    departures = [
        Departure(cell, *entries, float(costs[line_of(cell), slot(cell.up)]))
        for cell, entries in differences.items()
    ]
    departures.sort(key=lambda departure: -departure.cost)
    return Price(basic.edge + float(costs.sum()), basic.edge, tuple(departures))


class _Hands(NamedTuple):
    """The hands of one tree, valued under basic strategy."""

    moves: MoveValues
    lines: Counts
    basic: Evaluation
    start: Floats | None

    def costs(self, choices: Counts, held: Floats) -> Floats:
        """[line, upcard]: what these choices give away, if the hands are held so often."""
        chosen = np.take_along_axis(self.basic.values, choices[None], axis=0)[0]
        lost = (held * (self.basic.worth - chosen)).reshape(len(held), -1, len(VALUES))
        return by_line(self.lines, lost.sum(axis=1))


class _Pricer:
    def __init__(self, rules: Rules) -> None:
        deals = Deals(Shoe.before_the_deal(rules, full_shoe(rules)))
        ranks = ranks_of(solve(rules).chart)
        self._played_out = deals.played_out
        self._after_split = {}
        for hand, split in deals.splits.items():
            moves, start = split.all_hands(split.tree)
            lines = total_lines(split.tree)
            basic = moves.following(_choices(ranks, moves, lines))
            self._after_split[hand] = _Hands(moves, lines, basic, start)
            deals.moves.set_split_value(
                hand, split.value_of(split.tree, start, basic.worth).always_resplitting
            )
        basic = deals.moves.following(_choices(ranks, deals.moves, deals.lines))
        self._unsplit = _Hands(deals.moves, deals.lines, basic, None)

    def costs(self, chart: Chart) -> Floats:
        """[line, upcard]"""
        ranks, unsplit = ranks_of(chart), self._unsplit
        choices = _choices(ranks, unsplit.moves, unsplit.lines)
        held = unsplit.moves.reach(choices) * self._played_out
        costs = unsplit.costs(choices, held)
        for pair, hands in self._after_split.items():
            splits = held[pair] * (choices[pair] == SPLIT)
            after = _choices(ranks, hands.moves, hands.lines)
            if splits.any() and not np.array_equal(after, hands.basic.choices):
                costs += splits * hands.costs(after, hands.moves.reach(after, hands.start))
        return costs


_pricer = lru_cache(maxsize=1)(_Pricer)  # it holds some 60 MB


def _choices(ranks: Floats, moves: MoveValues, lines: Counts) -> Counts:
    return np.tile(follow(ranks, moves.tree, lines), moves.next_card.shape[2] // len(VALUES))
