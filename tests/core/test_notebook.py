import doctest
import json

import numpy as np
import pytest

import zilla
from tests.support import ROOT
from zilla import Game, Player, Rules, Table
from zilla.core.events import Event
from zilla.core.rules import PRESETS
from zilla.odds import basic_strategy, expected_values
from zilla.simulation import Counting


def test_a_game_draws_itself_without_the_hole_card():
    game = Game(Rules.preset("vegas"), top="8S 7H 8D QC")
    assert "no cards" in game._repr_html_()
    game.deal(10)
    assert repr(game) == game.show_cards()
    drawn = game._repr_html_()
    assert ["8♠" in drawn, "7♥" in drawn, "Q♣" in drawn, "Queen" in drawn] == [1, 1, 0, 0]
    game.act("stand")
    assert "Q♣" in game._repr_html_()


def test_a_table_draws_its_boxes_and_names_stay_text():
    table = Table(Rules.preset("vegas"), top="8S 9H 7H 2C 3C 4C")
    for box in (1, 5):
        table.bet(Player("<b>Ada", chips=100), 10, box=box)
    table.deal()
    assert repr(table) == table.show_cards()
    assert "&lt;b&gt;Ada (box 5)" in table._repr_html_()


def test_every_event_is_exported():
    assert all(getattr(zilla, event.__name__) is event for event in Event.__args__)


@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, PRESETS), Rules.preset("vegas", resplit_aces=True)]
)
def test_the_manuals_first_strategy_plays_at_every_table(rules):
    examples = doctest.DocTestParser().get_examples((ROOT / "docs" / "library.md").read_text())
    defined = {}
    exec(next(each.source for each in examples if each.source.startswith("def ")), defined)
    for top in ("9S AH 7D 5C", "AS 6H AD 5C"):
        game = Game(rules, seed=1, top=top)
        game.play_round(defined["like_the_dealer"], rules.min_bet)
        assert game.compare_hands()


def test_numpys_integers_are_integers():
    two, five = np.int64(2), np.int32(5)
    rules = Rules.preset("vegas", decks=two, min_bet=five)
    assert json.dumps(rules.to_plain()) == json.dumps(Rules.preset("vegas", decks=2).to_plain())
    tables = [Table(rules, seed=seed) for seed in (five, 5)]
    for table, (bet, box) in zip(tables, [(five, two), (5, 2)], strict=True):
        table.bet(Player(chips=100), bet, box=box)
        table.deal()
    assert tables[0].view(2) == tables[1].view(2)
    counting = Counting(ramp=[(two, five)], sit_out_below=-two, indices=five)
    assert repr(counting) == repr(Counting(ramp=[(2, 5)], sit_out_below=-2, indices=5))
    with pytest.raises(zilla.ZillaError, match="whole number"):
        Rules(decks=True)


def test_a_box_that_is_not_to_act_is_told_so():
    rules = Rules.preset("vegas")
    table = Table(rules, top="8S 9H 7H 2C 3C 4C")
    for box in (1, 5):
        table.bet(Player(chips=100), 10, box=box)
    table.deal()
    for ask in (expected_values, basic_strategy(rules)):
        with pytest.raises(zilla.ZillaError, match="not your turn"):
            ask(table.view(5))
