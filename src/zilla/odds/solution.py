"""A table solved: its basic strategy, the figures behind each cell, and its house edge."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from zilla.core.moves import Action
from zilla.core.rules import PLAY_RULES, Rules, require_rules
from zilla.odds.cells import Cell, cells_at
from zilla.odds.chart import Chart
from zilla.odds.draws import slot
from zilla.odds.entries import entry_for
from zilla.odds.lines import line_of
from zilla.odds.solver import Solver
from zilla.odds.tree import MOVES


@dataclass(frozen=True)
class CellOdds:
    values: dict[Action, float]  # off a fresh shoe, following the chart afterwards
    ranking: tuple[Action, ...]  # best first
    frequency: float  # decisions per round, those after a split aside


@dataclass(frozen=True, eq=False)
class Solution:
    chart: Chart
    cells: Mapping[Cell, CellOdds]
    edge: float  # of following the chart
    optimal_edge: float  # of looking at the cards in the hand


def solve(rules: Rules) -> Solution:
    """Tables that differ only in money, insurance or when they shuffle share one solution."""
    return _solved(play_rules(require_rules(rules)))


@lru_cache(maxsize=256)
def play_rules(rules: Rules) -> Rules:
    """The same table with every rule that does not change play at its default."""
    return Rules(**{key: getattr(rules, key) for key in PLAY_RULES})


@lru_cache(maxsize=64)
def _solved(rules: Rules) -> Solution:
    solver = Solver(rules)
    cells = {}
    for cell in cells_at(rules):
        line, column = line_of(cell), slot(cell.up)
        worth = zip(MOVES, solver.values[:, line, column].tolist(), strict=True)
        values = {move: value for move, value in worth if value > -inf}
        ranking = tuple(sorted(values, key=lambda move: -values[move]))
        cells[cell] = CellOdds(values, ranking, float(solver.frequencies[line, column]))
    chart = Chart({cell: entry_for(odds.ranking) for cell, odds in cells.items()})
    return Solution(chart, cells, solver.edge, solver.optimal_edge)
