"""Judging a move by what it gave away, never by how the hand turned out."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from zilla.core.money import ZERO, worth
from zilla.core.moves import Action
from zilla.core.view import View
from zilla.odds import basic_strategy
from zilla.odds.position import Analysis, analyse

NEAR_TIE = 0.01  # of the bet


@dataclass(frozen=True, slots=True)
class Verdict:
    view: View
    move: Action
    chart_move: Action
    cost: Decimal  # against the chart's move on this very shoe; zero unless it is a mistake


@lru_cache(maxsize=64)
def analysis_of(view: View) -> Analysis:
    """Remembered, because a hint and the verdict on the move after it need the same one."""
    return analyse(view)


def judge(view: View, move: Action) -> Verdict:
    chart_move = basic_strategy(view.rules)(view)
    cost = ZERO
    if move != chart_move:
        values = analysis_of(view).values
        # The best move for this shoe gives nothing away, so it is never a mistake either.
        given_away = values[chart_move] - values[move]
        if given_away > NEAR_TIE:
            cost = worth(given_away, view.bet)
    return Verdict(view, move, chart_move, cost)
