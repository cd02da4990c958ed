"""Named counts, indices and the best ramp."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from tests.support import cases
from zilla import Rules
from zilla.core.counting import SYSTEMS
from zilla.odds.index_search import indices_for
from zilla.odds.indices import Indices
from zilla.simulation import Counting, layout, simulate
from zilla.simulation.best_ramp import best_ramp
from zilla.simulation.parsing import parse_ramp

VEGAS = Rules.preset("vegas")
KO_TAGS = (1, 1, 1, 1, 1, 1, 0, 0, -1, -1)
ROUNDS = 8_000_000


@pytest.mark.parametrize("rounds", [12_000_000, pytest.param(400_000_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("case", cases("counters"), ids=lambda case: case["name"])
def test_the_reference_counters(case, rounds):
    counting = Counting(
        ramp=parse_ramp(case["ramp"]),
        insure_from=case["insure_from"],
        count=case["count"],
        indices=Indices.from_plain(cases("indices")[0]) if case["illustrious_18"] else None,
    )
    result = simulate(
        Rules.preset(case["table"], **case["rules"]), rounds, seed=1, counting=counting
    )
    rate = result.counting.win_rate
    assert abs(rate.value - case["win_rate"]) < 4 * math.hypot(rate.stderr, case["stderr"])
    assert result.standard_deviation.value == pytest.approx(case["standard_deviation"], abs=0.03)


def test_a_seed_gives_what_it_gave_in_the_first_release():
    counting = Counting(KO_TAGS, {1: 2, 3: 8}, -2, 3)
    released = {"vegas": (-0.003361666666666667, 0.01749), "european": (-0.00551, 0.007275)}
    for table, means in released.items():
        runs = (
            simulate(Rules.preset(table), 300_000, seed=1, counting=c) for c in (None, counting)
        )
        assert tuple(run.mean for run in runs) == means


@pytest.mark.parametrize(("count", "start"), [("ko", -20), ("red-7", -12)])
def test_an_unbalanced_system_goes_by_the_running_count(count, start):
    fresh = Rules.preset("vegas", reshuffle_below=416)
    counted = simulate(fresh, 1000, seed=1, counting=Counting(count)).counting
    assert [row.true_count for row in counted.by_true_count] == [start]
    assert (counted.count, counted.by_running_count) == (count, True)


def test_the_same_tags_typed_go_by_the_true_count():
    fresh = Rules.preset("vegas", reshuffle_below=416)
    counted = simulate(fresh, 1000, seed=1, counting=Counting(KO_TAGS)).counting
    assert [row.true_count for row in counted.by_true_count] == [0]


@pytest.mark.parametrize(("count", "sit_out_below"), [("hi-lo", None), ("hi-lo", 0), ("ko", -22)])
def test_the_best_ramp_keeps_the_risk_and_gives_its_figures_again(count, sit_out_below):
    asked = Counting(count=count, spread=12, sit_out_below=sit_out_below)
    found = simulate(VEGAS, ROUNDS, seed=1, counting=asked, bankroll=10_000)
    counted = found.counting
    assert counted.ramp_goal == "win"
    assert counted.risk_of_ruin.value <= 0.05
    counts, bets = zip(*counted.ramp, strict=True)
    assert list(bets) == sorted(set(bets))
    assert (bets[0] > 1, bets[-1], min(counts) >= (sit_out_below or -60)) == (True, 12, True)

    fed_back = replace(asked, spread=None, ramp=counted.ramp)
    again = simulate(VEGAS, ROUNDS, seed=1, counting=fed_back, bankroll=10_000)
    assert again == replace(found, counting=replace(counted, ramp_goal=None))


def test_if_no_ramp_meets_the_risk_the_bankroll_that_is_named_does():
    def counted(bankroll):
        asked = {"counting": Counting(spread=12), "bankroll": bankroll, "risk": 0.1}
        return simulate(VEGAS, ROUNDS, seed=1, **asked).counting

    short = counted(1000)
    assert (short.ramp_goal, short.risk_of_ruin.value > 0.1) == ("safety", True)
    needed = short.bankroll_for_risk.value
    assert counted(math.ceil(needed)).risk_of_ruin.value <= 0.1
    assert counted(math.floor(needed)).ramp_goal == "safety"


@pytest.mark.parametrize(("bankroll", "goal"), [(None, "score"), (900, "win"), (100, "safety")])
def test_no_other_ramp_does_better(bankroll, goal):
    counting, most = Counting(spread=8), 8
    share = np.array([0.7, 0.15, 0.08, 0.04, 0.03])
    edge = np.array([-0.008, 0.003, 0.008, 0.014, 0.025])
    tally = np.zeros((len(counting.counts), layout.COLUMNS))
    rows = slice(counting.counts.index(0), counting.counts.index(5))
    tally[rows, layout.LOSSES] = share * 1e9
    tally[rows, layout.NET] = share * 1e9 * edge * layout.TENTHS
    tally[rows, layout.NET_SQUARED] = share * 1e9 * 1.3 * layout.TENTHS**2

    def merit(bets):
        mean = bets @ (share * edge)
        variance = bets**2 @ (share * 1.3) - mean**2
        if goal == "win":
            return np.where(np.exp(-2 * mean * bankroll / variance) <= 0.2, mean, 0)
        return mean / (np.sqrt(variance) if goal == "score" else variance)

    ramp, reached = best_ramp(tally, counting, bankroll, 0.2)
    ours = np.array([Counting(ramp=ramp).bet(count) for count in range(5)])
    every_ramp = np.array(list(itertools.product(range(1, most + 1), repeat=5)))
    assert reached == goal
    assert merit(ours) >= 0.999 * merit(every_ramp).max() > 0


def test_the_hourly_figures_follow_from_the_rounds_an_hour():
    counting = Counting(ramp={1: 4, 2: 12})
    result = simulate(VEGAS, 2_000_000, seed=1, counting=counting, rounds_per_hour=64)
    counted, deviation = result.counting, result.standard_deviation.value
    assert counted.hourly_win.value == pytest.approx(64 * 5 * result.mean)
    assert counted.hourly_deviation.value == pytest.approx(8 * 5 * deviation)
    assert counted.hours_to_n0.value == pytest.approx(counted.n0.value / 64)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rounds", [1, 50, 3000])
@pytest.mark.parametrize("sit_out_below", [None, 20])
def test_even_a_tiny_run_finds_a_ramp_that_the_table_takes(rounds, sit_out_below):
    for seed in range(8):
        counting = Counting(spread=100, sit_out_below=sit_out_below)
        ramp = simulate(VEGAS, rounds, seed=seed, counting=counting, bankroll=5000).counting.ramp
        Counting(ramp=ramp).check_against(VEGAS)


def test_a_number_of_indices_means_the_most_valuable_with_insurance_among_them():
    rules = Rules.preset("downtown", max_hands=1)
    found = indices_for(rules, SYSTEMS["zen"])

    def played(indices):
        return simulate(rules, 200_000, seed=1, counting=Counting("zen", indices=indices))

    assert played(10) == played(found.top(10)) != played("all") == played(found)
    assert (played(10).counting.indices, played(10).counting.insure_from) == (10, found.insurance)
    assert played(0) == played(None)
