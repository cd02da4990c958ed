"""The strategy chart, laid out in rows as both fronts print it."""

from dataclasses import dataclass
from decimal import Decimal

from zilla.core.cards import VALUES
from zilla.core.money import worth
from zilla.core.moves import HIT_OR_STAND, Action
from zilla.core.rules import Rules
from zilla.odds.solution import CellOdds, solve
from zilla.odds.spots import KINDS, Spot, spot_of
from zilla.service.advice import count_as_hinted
from zilla.service.seat import Seat


@dataclass(frozen=True, slots=True)
class ChartCell:
    spot: Spot
    moves: tuple[Action, ...]  # the chart's, and its fall-back unless that is to hit
    values: dict[Action, float]  # the best first


@dataclass(frozen=True, slots=True)
class Edge:
    basic: float
    optimal: float
    bet: Decimal  # the table's smallest

    @property
    def cost_of_100_rounds(self) -> Decimal:
        return worth(100 * self.basic, self.bet)


def edge_of(rules: Rules) -> Edge:
    chart = solve(rules)
    return Edge(chart.edge, chart.optimal_edge, rules.min_bet)


def chart_rows(rules: Rules) -> dict[str, list[list[ChartCell]]]:
    """For hard, soft and pairs: a row for each total, with a cell for each upcard."""
    cells = solve(rules).cells
    rows: dict[str, list[list[ChartCell]]] = {}
    for kind in KINDS:
        for total in sorted({spot.total for spot in cells if spot.kind == kind}):
            spots = (Spot(kind, total, up) for up in VALUES)
            rows.setdefault(kind, []).append([_laid_out(spot, cells[spot]) for spot in spots])
    return rows


def current_spot(seat: Seat) -> Spot | None:
    """The cell of the hand in play. To have it pointed out is to have had a hint."""
    update = seat.look()
    spot = spot_of(update.view) if update and update.view.legal_actions else None
    return spot if update and spot and count_as_hinted(seat, update.revision) else None


def _laid_out(spot: Spot, cell: CellOdds) -> ChartCell:
    first = cell.ranking[0]
    fall_back = next(move for move in cell.ranking if move in (*HIT_OR_STAND, Action.SPLIT))
    moves = (first,) if fall_back in (first, Action.HIT) else (first, fall_back)
    return ChartCell(spot, moves, {move: cell.values[move] for move in cell.ranking})
