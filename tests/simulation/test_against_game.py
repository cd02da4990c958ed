"""The kernel and `Game`, on the same cards. `Twin` compares every round as it is played."""

import random
import statistics
from collections import defaultdict
from decimal import Decimal

import pytest

from tests.simulation.twin import Twin
from tests.support import SWITCH_FIELDS
from zilla import Outcome, Rules
from zilla.core.counting import HI_LO, OMEGA_II
from zilla.core.rule_fields import Deal, Doubling, Payout
from zilla.simulation import Counting, simulate, simulate_sessions

RICH = Decimal(10**9)
KNOCK_OUT = (1, 1, 1, 1, 1, 1, 0, 0, -1, -1)  # unbalanced
HALVES = (0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1, -1)
RAMP = ((1, 2), (2, 4), (4, 9))


def random_table(seed):
    chance = random.Random(seed)
    rules = Rules(
        decks=chance.choice([1, 1, 2, chance.randint(3, 8)]),
        deal=list(Deal)[seed % len(Deal)],
        reshuffle_below=chance.choice([11, 11, chance.randint(12, 60), 416]),
        blackjack_pays=chance.choice(list(Payout)),
        double=chance.choice([Doubling.ANY, *Doubling]),
        max_hands=chance.choice([1, 2, 3, 4, 4]),
        min_bet=chance.choice(["0.50", "5", "7.50"]),
        max_bet=None,
        **{switch: chance.random() < 0.6 for switch in SWITCH_FIELDS},
    )
    counting = Counting(
        chance.choice([HI_LO, OMEGA_II, KNOCK_OUT, HALVES]),
        RAMP,
        sit_out_below=chance.choice([None, -2]),
        insure_from=chance.choice([None, -20, 0, 3]),
    )
    return rules, chance.choice([None, counting, counting])


@pytest.mark.parametrize("seed", range(16))
def test_random_tables_play_alike_rich_or_poor(seed):
    rules, counting = random_table(seed)
    twin = Twin(rules, seed, counting)
    assert len(twin.session(RICH, 600)) == 600
    for half_bets in range(2, 62):
        twin.session(rules.min_bet * (half_bets % 10 + 2) / 2, 12)


@pytest.mark.parametrize("deal", Deal)
def test_dry_shoes_play_alike(deal):
    rules = Rules.preset("vegas", decks=1, deal=deal, hit_split_aces=True)
    # Deeper than any table may deal, so that a dry shoe is common rather than very rare.
    object.__setattr__(rules, "reshuffle_below", 5)
    played = Twin(rules, 1, Counting(ramp=RAMP, insure_from=1)).session(RICH, 2000)
    assert sum(round_.ran_dry for round_ in played) >= 20


def test_sessions_report_the_balances_of_the_game():
    rules, bankroll = Rules.preset("vegas"), Decimal("32.25")
    twin = Twin(rules, 5, bet=10)
    sessions = [twin.session(bankroll, 20) for _ in range(200)]
    result = simulate_sessions(rules, bankroll, 20, 200, bet=10, seed=5)

    assert any(round_.short_of_money for session in sessions for round_ in session)
    finals = [float(session[-1].balance) for session in sessions]
    assert result.ahead.value == sum(final > bankroll for final in finals) / 200
    assert result.broke.value == sum(final < 5 for final in finals) / 200
    assert result.final_balance.value == pytest.approx(statistics.mean(finals))
    assert result.checkpoints == tuple(range(21))
    for line in result.percentiles:
        assert line.balances[0].value == bankroll
        for rounds in range(1, 21):
            balances = sorted(session[:rounds][-1].balance for session in sessions)
            assert line.balances[rounds].value == balances[2 * line.percent - 1]


@pytest.mark.parametrize("tags", [HI_LO, OMEGA_II, KNOCK_OUT, HALVES])
def test_counting_figures_are_those_of_the_game(tags):
    rules, rounds = Rules.preset("downtown"), 2500
    counting = Counting(tags, RAMP, sit_out_below=-1, insure_from=2)
    played = Twin(rules, 3, counting).session(RICH, rounds)
    result = simulate(rules, rounds, seed=3, counting=counting)

    assert any(round_.insurance_net for round_ in played)
    won = [float(round_.net * round_.units) for round_ in played]
    staked = sum(round_.units for round_ in played)
    flat = [round_.net - round_.insurance_net for round_ in played]
    assert result.mean == pytest.approx(statistics.mean(won))
    assert result.standard_deviation.value == pytest.approx(statistics.pstdev(won))
    assert result.house_edge.value == pytest.approx(-sum(won) / staked)
    assert result.counting.average_bet.value == pytest.approx(staked / rounds)
    assert result.counting.win_rate.value == pytest.approx(100 * statistics.mean(won))
    assert result.counting.flat_win_rate.value == pytest.approx(100 * statistics.mean(flat))

    nets = defaultdict(list)
    for round_ in played:
        nets[round_.true_count].append(round_.net)
    assert [row.true_count for row in result.counting.by_true_count] == sorted(nets)
    for row in result.counting.by_true_count:
        assert row.rounds == len(nets[row.true_count])
        assert row.frequency.value == pytest.approx(row.rounds / rounds)
        assert row.edge.value == pytest.approx(statistics.mean(nets[row.true_count]))

    endings = [ending(round_) for round_ in played if round_.units]
    for name, share in vars(result.shares).items():
        assert share.value == pytest.approx(endings.count(name) / len(endings))


def ending(played):
    net = played.net - played.insurance_net
    if played.outcomes == [Outcome.BLACKJACK]:
        return "blackjack"
    return "win" if net > 0 else "loss" if net < 0 else "push"
