"""The kernel's two ways in: rounds by the million, and sessions with a bankroll."""

from pathlib import Path

from zilla.simulation.kernel import jit
from zilla.simulation.kernel.jit import Array, Record, entry_point, inlined, int64, unsigned
from zilla.simulation.kernel.round import play_round, wants_insurance
from zilla.simulation.kernel.shoe import begin_shuffle, count_row, finish_shuffle, shuffle_on
from zilla.simulation.layout import (
    BLACKJACKS,
    INSURANCE_NET,
    LOSSES,
    MOST_HANDS,
    NET,
    NET_SQUARED,
    PUSHES,
    TENTHS,
    WINS,
)

_AMPLE_BETS = 2 * MOST_HANDS


@entry_point
def tally_rounds(table: Record, shoe: Record, rounds: int, tally: Array) -> None:
    """Add `rounds` to `tally[group, count, column]`, whole shoes to each group."""
    done = int64(0)
    for group in range(len(tally)):
        while done < rounds * (group + 1) // len(tally):
            done += _tally_shoe(table, shoe, rounds - done, tally[group])


@inlined
def _tally_shoe(table: Record, shoe: Record, most_rounds: int, tally: Array) -> int:
    begin_shuffle(table, shoe)
    start = done = int64(0)
    while start <= table.last_start and done < most_rounds:
        shuffle_on(table, shoe, start)
        row = tally[unsigned(count_row(table, shoe, start))]
        insured = wants_insurance(table, shoe, start)
        played = play_round(table, shoe, start, int64(_AMPLE_BETS), insured)
        net = played.net + played.insurance_net
        # Adding to each column is quicker than waiting to learn which one it is.
        row[LOSSES] += played.net < 0
        row[PUSHES] += played.net == 0
        row[WINS] += (played.net > 0) - played.won_blackjack
        row[BLACKJACKS] += played.won_blackjack
        row[NET] += net
        row[NET_SQUARED] += net * net
        row[INSURANCE_NET] += played.insurance_net
        start = played.end
        done += 1
    finish_shuffle(table, shoe)
    return done


@entry_point
def track_balances(
    table: Record, shoe: Record, bankroll: int, checkpoints: Array, balances: Array
) -> None:
    """Fill `balances[session, checkpoint]`, in cents. Each session begins with a new shoe."""
    for session in range(len(balances)):
        balance, done, start = bankroll, 0, table.shoe_size
        for checkpoint in range(len(checkpoints)):
            while done < checkpoints[checkpoint] and balance >= table.min_bet:
                if start > table.last_start:
                    begin_shuffle(table, shoe)
                    finish_shuffle(table, shoe)
                    start = int64(0)
                start, balance = play_for_money(table, shoe, start, balance)
                done += 1
            balances[session, checkpoint] = balance


@inlined
def play_for_money(table: Record, shoe: Record, start: int, balance: int) -> tuple[int, int]:
    """Bet what the count asks and the balance allows. Returns the round's end and the balance."""
    bet = table.bets[count_row(table, shoe, start)]
    if bet > balance:
        bet = balance - balance % table.bet_step
    spare = balance - bet
    insured = wants_insurance(table, shoe, start) and spare >= bet // 2
    spare -= insured * (bet // 2)
    spare_bets = int64(_AMPLE_BETS if spare >= _AMPLE_BETS * bet else spare // bet)
    played = play_round(table, shoe, start, spare_bets, insured)
    return played.end, balance + (played.net + played.insurance_net) * (bet // TENTHS)


def cache_folder() -> Path | None:
    """Where numba keeps the kernel, and so where tables can be kept as well."""
    return jit.cache_folder(tally_rounds)
