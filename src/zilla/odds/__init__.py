"""Exact odds, basic strategy and the house edge, all computed from the rules.

NumPy is loaded on the first call, so `zilla.odds.ranks` and `zilla.odds.spots` come without it.
"""

from zilla.core.errors import UnreadableError, excerpt
from zilla.core.moves import Action
from zilla.core.rules import Rules
from zilla.core.table import Strategy

__all__ = ["basic_strategy", "expected_values", "house_edge"]

_STRATEGIES = ("basic", "optimal")


def expected_values(rules: Rules, hand: str, up: str, seen: str = "") -> dict[Action, float]:
    """The net result of each legal move per unit of the bet, with best play afterwards.

    `seen` is the cards gone from the shoe besides the hand and the upcard. At a peek table the
    dealer is known to have no blackjack. A hand of 21 has one value, that of standing.
    """
    from zilla.odds.position import analyse_typed

    return analyse_typed(rules, hand, up, seen).values


def house_edge(rules: Rules, strategy: str = "basic") -> float:
    """The share of the opening bet that a round off a fresh shoe loses: 0.004 is 0.4 %.

    "basic" follows the chart; "optimal" looks at the cards in the hand. Neither insures.
    """
    from zilla.odds.chart import strategy_chart

    if strategy not in _STRATEGIES:
        raise UnreadableError(
            "unknown_strategy",
            'There is no strategy "{text}". Choose one of: {known}.',
            text=excerpt(strategy),
            known=", ".join(_STRATEGIES),
        )
    chart = strategy_chart(rules)
    return chart.edge if strategy == "basic" else chart.optimal_edge


def basic_strategy(rules: Rules) -> Strategy:
    """A strategy for `Game.play_round` that goes by total, softness, pair and upcard."""
    from zilla.odds.chart import strategy_chart

    return strategy_chart(rules).move
