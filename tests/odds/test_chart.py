import subprocess
import sys
from itertools import product

import pytest

from zilla import Action, Game, IllegalError, Rules
from zilla.core.cards import VALUES
from zilla.odds import basic_strategy, expected_values, house_edge
from zilla.odds.cells import Cell, cell_of
from zilla.odds.solution import solve

VEGAS = Rules.preset("vegas")
HITS_SOFT_17 = Rules.preset("vegas", dealer_hits_soft_17=True)
ODD_TABLE = Rules.preset(
    "vegas", decks=1, deal="one_card", max_hands=3, resplit_aces=True, blackjack_pays="2:1"
)


def view_after(rules, top, *moves, bet=10):
    game = Game(rules, seed=1, top=top)
    game.deal(bet)
    for move in moves:
        game.act(move)
    return game.view()


@pytest.mark.parametrize(
    ("rules", "top", "moves", "expected"),
    [
        (VEGAS, "TS AH 5D 9C", ["decline"], "hit"),
        (HITS_SOFT_17, "TS AH 5D 9C", ["decline"], "surrender"),
        (VEGAS, "4S 5H 4D", [], "split"),
        (Rules.preset("vegas", double_after_split=False), "4S 5H 4D", [], "hit"),
        (Rules.preset("vegas", decks=2), "6S 7H 6D", [], "split"),
        (VEGAS, "6S 7H 6D", [], "hit"),
        (Rules.preset("classic"), "AS 6H AD", [], "hit"),
        (VEGAS, "TS AH 5D 9C", [], "decline"),
        # The fall-backs:
        (VEGAS, "AS 4H 7D", [], "double"),
        (VEGAS, "AS 4H 3D 9C 4S", ["hit"], "stand"),
        (VEGAS, "AS 4H 3D 9C 3S", ["hit"], "hit"),
        (VEGAS, "TS TH 2D 9C 3S", ["hit"], "hit"),
        (HITS_SOFT_17, "TS AH 7D 9C", ["decline"], "surrender"),
        (HITS_SOFT_17, "TS AH 4D 9C 3S", ["decline", "hit"], "stand"),
        (HITS_SOFT_17, "8S AH 8D 9C", ["decline"], "surrender"),
        (Rules.preset("vegas", max_hands=2), "8S 6H 8D 9C 8C", ["split"], "stand"),
        (Rules.preset("vegas", resplit_aces=True), "AS 6H AD 9C AC", ["split"], "split"),
        # Without a peek, surrender is early and a second bet is at greater risk:
        (ODD_TABLE, "TS AH 7D", ["decline", "hit"], "surrender"),
        (Rules.preset("european"), "6S TH 5D", [], "hit"),
    ],
)
def test_known_moves(rules, top, moves, expected):
    assert basic_strategy(rules)(view_after(rules, top, *moves)) is Action(expected)


def test_moves_that_cannot_be_paid_are_not_advised():
    advise = basic_strategy(VEGAS)
    assert advise(view_after(VEGAS, "6S 6H 5D", bet=500)) is Action.HIT
    assert advise(view_after(VEGAS, "AS 6H AD", bet=500)) is Action.HIT
    assert advise(view_after(VEGAS, "9S 6H 9D", bet=500)) is Action.STAND


def test_cells():
    assert cell_of(view_after(VEGAS, "KS 6H TD")) == Cell("pair", 10, 6)
    assert cell_of(view_after(VEGAS, "AS 6H AD")) == Cell("pair", 11, 6)
    assert cell_of(view_after(VEGAS, "AS 6H AD", bet=500)) == Cell("soft", 12, 6)
    assert cell_of(view_after(Rules(), "AS AH", bet=5)) == Cell("soft", 11, 11)
    assert cell_of(view_after(Rules(), "2S KH", bet=5)) == Cell("hard", 2, 10)
    assert cell_of(view_after(VEGAS, "9S AH 9D")) is None
    assert cell_of(Game().view()) is None


@pytest.mark.parametrize("rules", [Rules(), Rules.preset("classic"), VEGAS, ODD_TABLE])
def test_the_chart_has_every_cell_and_no_other(rules):
    lone_cards = rules.deal == "one_card"
    lines = [("hard", total) for total in range(2 if lone_cards else 4, 21)]
    lines += [("soft", total) for total in range(11 if lone_cards else 12, 21)]
    lines += [("pair", value) for value in VALUES if rules.max_hands > 1]
    cells = solve(rules).cells
    assert set(cells) == {Cell(*line, up) for line, up in product(lines, VALUES)}
    for place, cell in cells.items():
        assert [cell.values[move] for move in cell.ranking] == sorted(cell.values.values())[::-1]
        assert {Action.HIT, Action.STAND} <= set(cell.ranking)
        assert (Action.SPLIT in cell.ranking) == (place.kind == "pair")
        assert all(type(value) is float and -2.01 < value < 2 for value in cell.values.values())
    assert 1 < sum(cell.frequency for cell in cells.values()) < 3


def test_a_cell_of_one_hand_holds_that_hands_values():
    cell = solve(VEGAS).cells[Cell("pair", 10, 6)]
    assert cell.values == pytest.approx(expected_values(VEGAS, "T T", "6"), abs=1e-12)
    assert cell.frequency == pytest.approx(96 / 312 * 95 / 311 * 24 / 310)


def test_the_optimal_edge_is_the_mean_of_all_opening_hands():
    counts = {"T" if value == 10 else "A" if value == 11 else str(value): 4 for value in VALUES}
    counts["T"] = 16
    mean = 0
    for card, up in product(counts, repeat=2):
        chance = counts[card] / 52 * (counts[up] - (card == up)) / 51
        mean += chance * max(expected_values(ODD_TABLE, card, up).values())
    assert house_edge(ODD_TABLE, "optimal") == pytest.approx(-mean, abs=1e-12)


def test_tables_that_play_alike_share_a_chart():
    other = Rules.preset("vegas", min_bet=10, insurance=False, reshuffle_below=20)
    assert solve(other) is solve(VEGAS)


def test_the_chart_plays_whole_rounds():
    rules = Rules(**ODD_TABLE.to_plain() | {"reshuffle_below": 11, "starting_balance": 5000})
    game, strategy = Game(rules, seed=3), basic_strategy(rules)
    for _ in range(2000):
        game.play_round(strategy, bet=5)
    with pytest.raises(IllegalError):
        strategy(game.view())


def test_charts_and_indices_come_without_numpy():
    code = """if True:
        import sys, zilla, zilla.odds.indices, zilla.odds.strategies
        game = zilla.Game()
        game.play_round(zilla.odds.Chart.never_bust(game.rules))
        sys.exit("numpy" in sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_strategy_for_other_rules_says_so():
    game = Game(Rules.preset("vegas"), top="8S 7H 8D TC")
    with pytest.raises(IllegalError, match="other rules"):
        game.play_round(basic_strategy(Rules()), 10)
