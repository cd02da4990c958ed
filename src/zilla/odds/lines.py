"""A chart as arrays. A line is one of its rows, a total or a pair, by number."""

import numpy as np

from zilla.core.cards import VALUES
from zilla.core.hand import BEST_TOTAL
from zilla.odds.cells import KINDS, Cell
from zilla.odds.chart import Chart
from zilla.odds.draws import Counts, Floats, slot
from zilla.odds.tree import MOVES, STAND, Tree

_LINES_PER_KIND = BEST_TOTAL + 1
LINES = len(KINDS) * _LINES_PER_KIND
_FIRST_PAIR_LINE = KINDS.index("pair") * _LINES_PER_KIND
HARDLY = 1e-9  # the weight of a hand that counts only on a line that has no other


def line_of(cell: Cell) -> int:
    return KINDS.index(cell.kind) * _LINES_PER_KIND + cell.total


def total_lines(tree: Tree) -> Counts:
    """The line of each hand's total."""
    return tree.soft * _LINES_PER_KIND + tree.totals


def hand_lines(tree: Tree) -> Counts:
    """The line that each hand is played by: that of its pair if it may split."""
    lines = total_lines(tree)
    for hand in tree.pairs:
        lines[hand] = _FIRST_PAIR_LINE + tree.root.with_cards(tree.drawn[hand]).values[0]
    return lines


def ranks_of(chart: Chart) -> Floats:
    """[move, line, upcard]: an entry's move ranks over its fall-back, and that over standing."""
    ranks = np.zeros((len(MOVES), LINES, len(VALUES)))
    ranks[STAND] = 1
    for cell, entry in chart.items():
        for rank, move in enumerate(reversed(entry.moves), start=2):
            ranks[MOVES.index(move), line_of(cell), slot(cell.up)] = rank
    return ranks


def follow(ranks: Floats, tree: Tree, lines: Counts) -> Counts:
    """[hand, upcard]: the legal move that ranks highest by [move, line, upcard]."""
    # A hand without a choice has no line, and must still make its only move.
    ranks = ranks.clip(min=np.finfo(float).min)
    # Hands of more than two cards have the same moves if they are on the same line.
    _, first, of_hand = np.unique(
        np.where(tree.sizes > 2, lines, LINES + np.arange(len(tree))),
        return_index=True,
        return_inverse=True,
    )
    choices: Counts = np.where(tree.legal[:, first], ranks[:, lines[first]], -np.inf).argmax(axis=0)
    return choices[of_hand]


def by_line(lines: Counts, amounts: Floats) -> Floats:
    """[line, upcard]: the sum over the hands on each line."""
    return np.column_stack([np.bincount(lines, column, LINES) for column in amounts.T])
