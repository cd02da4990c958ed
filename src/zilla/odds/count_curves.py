"""What each move in each cell is worth as the count rises, from the mean shoe at a few counts."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from zilla.core.cards import VALUES
from zilla.core.counting import CountSystem
from zilla.core.moves import Action
from zilla.core.rules import Rules
from zilla.odds.cells import Cell
from zilla.odds.chart import Chart
from zilla.odds.counts import mean_shoe, richness_of
from zilla.odds.draws import ONE_OF, Counts, Floats, ratio, slot
from zilla.odds.indices import goes_by_total
from zilla.odds.lines import HARDLY, LINES, by_line, follow, line_of, ranks_of, total_lines
from zilla.odds.shoe import Shoe
from zilla.odds.solution import play_rules
from zilla.odds.solver import Deals
from zilla.odds.tree import HIT, MOVES, SPLIT, STAND


class Curve(NamedTuple):
    """Hands that have the same moves, at each solved shoe. The first is the fresh one."""

    frequency: float  # per round
    richness: Floats  # with the hand and the upcard seen
    values: dict[Action, Floats]

    def at(self, richness: Floats) -> dict[Action, Floats]:
        order = self.richness.argsort()
        return {
            move: np.interp(richness, self.richness[order], values[order])
            for move, values in self.values.items()
        }


class _Group(NamedTuple):
    """Hands of one tree, as they count towards the lines of the chart."""

    hands: Counts
    lines: Counts
    weights: Floats  # [hand, upcard]

    def mean(self, amounts: Floats) -> Floats:
        """[line, upcard]"""
        total = by_line(self.lines, self.weights)
        return ratio(by_line(self.lines, self.weights * amounts[self.hands]), total)


class CountCurves:
    """Two-card hands are kept apart from the others, which can only hit or stand."""

    def __init__(self, rules: Rules, system: CountSystem, chart: Chart) -> None:
        self.chart = chart
        self._rules, self._system = play_rules(rules), system
        self._shoes: list[Floats] = []
        self._edges: list[float] = []
        self._means: list[Floats] = []  # [group, the moves and then the richness, line, upcard]
        self._groups: list[_Group] = []
        self._open = np.zeros((0, len(MOVES), LINES, len(VALUES)))  # how often each move is legal

    def solve_at(self, richness: float) -> None:
        """The first call is for the fresh shoe, which also tells how often each hand comes up."""
        cards = mean_shoe(self._rules, self._system, richness)
        deals = Deals(Shoe.before_the_deal(self._rules, cards))
        for hand, split in deals.splits.items():
            deals.moves.set_split_value(hand, split.played_best.best)
        play = deals.moves.best()
        if not self._groups:
            self._groups = list(self._grouped(deals))
            self._open = np.array([self._frequencies(deals, group) for group in self._groups])
        seen = richness_of(self._system, cards - deals.tree.drawn[:, None] - ONE_OF)
        means = [[group.mean(each) for each in (*play.values, seen)] for group in self._groups]
        self._means.append(np.array(means))
        self._shoes.append(cards)
        self._edges.append(deals.edge(play))

    @property
    def shoes(self) -> Floats:
        return np.array(self._shoes)

    def advantage(self, richness: Floats) -> Floats:
        """How much better for the player than a fresh shoe a shoe this rich is."""
        gains: Floats = np.interp(richness, *self._advantages)
        return gains

    def of(self, cell: Cell) -> Iterator[Curve]:
        line, column = line_of(cell), slot(cell.up)
        for group, frequencies in enumerate(self._open[:, :, line, column]):
            if frequencies[STAND]:
                *values, richness = np.array([m[group, :, line, column] for m in self._means]).T
                moves = {move: values[n] for n, move in enumerate(MOVES) if frequencies[n]}
                yield Curve(float(frequencies[STAND]), richness, moves)

    @cached_property
    def _advantages(self) -> tuple[Floats, Floats]:
        richness = richness_of(self._system, self.shoes)
        order = richness.argsort()
        return richness[order], self._edges[0] - np.array(self._edges)[order]

    def _grouped(self, deals: Deals) -> Iterator[_Group]:
        tree, totals = deals.tree, total_lines(deals.tree)
        choices = follow(ranks_of(self.chart), tree, deals.lines)
        decides = tree.legal[STAND] & tree.legal[HIT]
        # A hand that basic strategy never comes to may be reached by an index.
        ever = deals.moves.reach(np.where(tree.legal[HIT], HIT, STAND))
        weights = (deals.moves.reach(choices) + HARDLY * ever) * decides * deals.played_out
        # A pair that the chart plays like its total also counts there.
        pairs = np.array(tree.pairs, np.intp)
        as_total = weights[pairs]
        for row, hand in enumerate(tree.pairs):
            card = tree.root.with_cards(tree.drawn[hand]).values[0]
            alike = np.array([goes_by_total(self.chart, Cell("pair", card, up)) for up in VALUES])
            as_total[row] *= np.where(alike & (choices[hand] != SPLIT), 1, HARDLY)
        two, others = np.flatnonzero(tree.sizes == 2), np.flatnonzero(tree.sizes != 2)
        yield _Group(
            np.append(two, pairs),
            np.append(deals.lines[two], totals[pairs]),
            np.vstack([weights[two], as_total]),
        )
        yield _Group(others, totals[others], weights[others])

    def _frequencies(self, deals: Deals, group: _Group) -> Floats:
        legal = deals.tree.legal[:, group.hands]
        legal[SPLIT, group.lines != deals.lines[group.hands]] = False
        return np.array([by_line(group.lines, group.weights * of_move) for of_move in legal])
