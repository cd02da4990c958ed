"""The bets that make a bankroll grow fastest if they follow it up and down, after John Kelly."""

import math
from collections.abc import Sequence

from zilla.simulation.counting import Ramp
from zilla.simulation.results import CountRow

_FEWEST_ROUNDS = 1000  # below this, even the standard error is guesswork
_STANDARD_ERRORS = 2


def kelly_ramp(
    rows: Sequence[CountRow], mean_squares: Sequence[float], bankroll: float, most_units: int
) -> Ramp:
    """A ramp within the table's limits. `bankroll` is in smallest bets.

    Rare counts have noisy edges, so from count to count the bet moves only as far as it must to
    stay within two standard errors of Kelly's.
    """
    steps = []
    bet = 1
    for row, mean_square in zip(rows, mean_squares, strict=True):
        if row.rounds < _FEWEST_ROUNDS or row.edge.stderr is None or not mean_square:
            continue
        margin = _STANDARD_ERRORS * row.edge.stderr
        least, most = (
            min(max(math.floor(bankroll * edge / mean_square), 1), most_units)
            for edge in (row.edge.value - margin, row.edge.value + margin)
        )
        if not least <= bet <= most:
            bet = min(max(bet, least), most)
            steps.append((row.true_count, bet))
    return tuple(steps)
