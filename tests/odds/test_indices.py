import json

import numpy as np
import pytest

from tests.support import cases
from zilla import Action, Rules, ZillaError
from zilla.core.counting import SYSTEMS, CountSystem
from zilla.odds import basic_strategy, expected_values
from zilla.odds.cells import Cell
from zilla.odds.correlations import correlations
from zilla.odds.counts import Moments, mean_shoe, richness_of
from zilla.odds.index_search import index_steps, indices_for
from zilla.odds.indices import IndexPlay, Indices, indexed_move

CASES = cases("indices")
VEGAS, HI_LO = Rules.preset("vegas"), SYSTEMS["hi-lo"]
NO_SPLITS = Rules.preset("vegas", max_hands=1, surrender=False)  # quick to solve
HIT, STAND, DOUBLE, SPLIT, SURRENDER = map(Action, ["hit", "stand", "double", "split", "surrender"])
THREE_CARDS = (HIT, STAND)
AFTER_SPLIT = (*THREE_CARDS, DOUBLE)
TWO_CARDS = (*AFTER_SPLIT, SURRENDER)
PAIR = (*TWO_CARDS, SPLIT)


def index_of(indices, *cell):
    (play,) = (play for play in indices.plays if play.cell == cell)
    return play.index


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"][:14])
def test_published_indices(case):
    indices = indices_for(Rules.preset(case["table"], **case["rules"]), SYSTEMS[case["count"]])
    assert indices.insurance == case["insurance"]
    found = {(play.cell, play.below, play.at_or_above): play.index for play in indices.plays}
    for play in Indices.from_plain(case).plays:
        assert abs(found[play.cell, play.below, play.at_or_above] - play.index) <= case["within"]


def test_insurance_and_16_against_10_lead():
    indices = indices_for(Rules.preset("vegas", surrender=False), HI_LO)
    gains = [play.gain for play in indices.plays]
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] > 0
    assert indices.top(1) == Indices(3, (), indices.insurance_gain)
    assert [play.cell for play in indices.top(2).plays] == [("hard", 16, 10)]
    assert [len(indices.top(n)) for n in (0, 18, 10**6)] == [0, 18, len(indices)]
    assert 0.75 < indices.top(18).gain / indices.gain < 0.95


def test_the_best_few_leave_out_insurance_that_is_worth_less():
    plays = tuple(IndexPlay(Cell("hard", 12, up), 1, HIT, STAND, 9 - up) for up in (2, 3, 4))
    indices = Indices(3, plays, insurance_gain=6.5)
    assert indices.top(1) == Indices(None, plays[:1])
    assert indices.top(3) == Indices(3, plays[:2], 6.5)
    assert [indices.insures(2), indices.insures(3), indices.top(1).insures(9)] == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("number", [-1, 1.5, "3", True])
def test_a_number_of_indices_is_a_whole_number(number):
    with pytest.raises(ZillaError, match="whole number"):
        Indices().top(number)


def test_plain_data_round_trip():
    indices = indices_for(VEGAS, HI_LO)
    assert Indices.from_plain(json.loads(json.dumps(indices.to_plain()))) == indices


@pytest.mark.parametrize(
    "change",
    [{"total": 30}, {"index": "2"}, {"below": "stand"}, {"below": "split"}, {"below": "insure"}],
)
def test_damaged_plain_data_is_refused(change):
    with pytest.raises(ZillaError, match="cannot be read"):
        Indices.from_plain({"insurance": 3, "plays": [CASES[0]["plays"][0] | change]})


@pytest.mark.parametrize(
    ("cell", "legal", "moves"),
    [
        (("hard", 16, 10), TWO_CARDS, {-5: HIT, -1: SURRENDER, 6: SURRENDER}),
        (("hard", 16, 10), THREE_CARDS, {-1: HIT, 0: STAND}),
        (("hard", 15, 10), TWO_CARDS, {-1: HIT, 0: SURRENDER, 6: SURRENDER}),
        (("hard", 15, 10), AFTER_SPLIT, {0: HIT, 3: HIT, 4: STAND}),
        (("hard", 11, 11), TWO_CARDS, {0: HIT, 1: DOUBLE}),
        (("hard", 11, 11), THREE_CARDS, {5: HIT}),
        (("soft", 19, 6), THREE_CARDS, {5: STAND}),
        (("pair", 8, 10), PAIR, {0: SPLIT, 3: SURRENDER}),
        (("pair", 8, 10), (*AFTER_SPLIT, SPLIT), {3: SPLIT}),
        (("pair", 10, 6), PAIR, {3: STAND, 5: SPLIT}),
        (("pair", 5, 10), PAIR, {3: HIT, 4: DOUBLE}),
        (("pair", 7, 10), PAIR, {2: HIT, 3: SURRENDER}),
        (("pair", 9, 2), PAIR, {-6: STAND, 0: SPLIT}),
        (("pair", 11, 10), (STAND, SPLIT), {-12: STAND, 0: SPLIT}),
    ],
)
def test_how_plays_interact(cell, legal, moves):
    chart, plays = basic_strategy(VEGAS), indices_for(VEGAS, HI_LO).plays
    assert {n: indexed_move(chart, plays, Cell(*cell), legal, n) for n in moves} == moves


def test_every_play_is_made_as_it_is_printed():
    chart, plays = basic_strategy(VEGAS), indices_for(VEGAS, HI_LO).plays
    for play in plays:
        legal = {HIT, STAND, play.below, play.at_or_above}
        made = [indexed_move(chart, plays, play.cell, legal, play.index + n) for n in (-1, 0)]
        assert made == [play.below, play.at_or_above], play


@pytest.mark.parametrize("rules", [VEGAS, Rules.preset("vegas", decks=1, dealer_hits_soft_17=True)])
def test_without_plays_it_is_the_chart(rules):
    chart = basic_strategy(rules)
    for cell in chart:
        pairs = PAIR, (*AFTER_SPLIT, SPLIT), (STAND, SPLIT)
        for legal in pairs if cell.kind == "pair" else (TWO_CARDS, AFTER_SPLIT, THREE_CARDS):
            assert indexed_move(chart, (), cell, legal, 7) is chart.choose(cell, legal)


def test_an_index_parts_real_shoes():
    """Half a shoe is left, and the count is two under and two over the index."""
    index = index_of(indices_for(NO_SPLITS, HI_LO), "hard", 12, 2)
    for true_count, best in ((index - 2, HIT), (index + 2, STAND)):
        tilt = round(true_count * 3 / 2)
        small = [str(2 + n % 5) for n in range(60 + tilt - 2)]
        large = ["TTTTA"[n % 5] for n in range(60 - tilt - 1)]
        values = expected_values(NO_SPLITS, "T 2", "2", [*small, *large, *"789" * 12])
        assert max(values, key=values.get) is best


def test_a_running_count_has_running_indices():
    indices = indices_for(NO_SPLITS, SYSTEMS["ko"])
    assert indices.insurance in (2, 3)
    assert -9 <= index_of(indices, "hard", 16, 10) <= -4  # an even shoe, in the middle of its life
    assert 3 <= index_of(indices, "hard", 15, 10) <= 6  # at the pivot, 4, the true count is 4 too


def test_tags_of_twice_the_size_and_the_other_sign():
    mirrored = indices_for(NO_SPLITS, CountSystem(tuple(-2 * tag for tag in HI_LO.tags)))
    (play,) = (play for play in mirrored.plays if play.cell == ("hard", 15, 10))
    assert (play.below, play.at_or_above) == (STAND, HIT)
    assert abs(play.index + 8) <= 1
    assert mirrored.insurance is None


def test_tags_that_say_nothing():
    assert indices_for(VEGAS, CountSystem((1,) * 10)) == Indices()
    assert correlations(Rules(), CountSystem((0,) * 10)) == (0, 0)


def test_the_work_advances_in_steps_and_is_remembered():
    rules = Rules.preset("classic")
    shares = list(index_steps(rules, SYSTEMS["halves"]))
    assert len(shares) > 5
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] < 1
    assert list(index_steps(rules, SYSTEMS["halves"])) == []
    indices = indices_for(rules, SYSTEMS["halves"])
    assert indices.insurance is None
    assert {play.decides for play in indices.plays} == {STAND}


@pytest.mark.parametrize("name", ["hi-lo", "halves", "ko", "red-7"])
def test_the_moments_of_a_shoe(name):
    system = SYSTEMS[name]
    moments = Moments.of(VEGAS, system)
    chances = moments.chances(0)
    assert chances.sum() == pytest.approx(1, abs=1e-3)
    assert chances @ moments.richness == pytest.approx(0, abs=1e-3)
    assert richness_of(system, mean_shoe(VEGAS, system, 4)) == pytest.approx(4)
    if system.by_running_count:  # the pivot means the same at every depth
        assert np.allclose(moments.richness[moments.counts == system.ends_at], system.imbalance)


# As commonly quoted, to two places. The betting figures are for one deck's effects of removal.
@pytest.mark.parametrize(
    ("name", "betting", "insurance"),
    [
        ("hi-lo", 0.97, 0.76),
        ("hi-opt-i", 0.88, 0.85),
        ("hi-opt-ii", 0.91, 0.91),
        ("omega-ii", 0.92, 0.85),
        ("zen", 0.96, 0.85),
        ("halves", 0.99, 0.72),
        ("ko", 0.98, 0.78),
        ("red-7", 0.98, 0.78),
    ],
)
def test_correlations(name, betting, insurance):
    found = correlations(Rules.preset("vegas", decks=1, surrender=False), SYSTEMS[name])
    assert found.betting == pytest.approx(betting, abs=0.015)
    assert found.insurance == pytest.approx(insurance, abs=0.01)
