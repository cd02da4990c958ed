"""Every declared rule of play reaches the odds, and the two European ones are exact."""

import pytest

from tests.odds.test_against_engine import close, split_by_the_book, stand_on_later_hands, table
from tests.odds.walking import Walk, one_hand
from zilla import Action, Rules
from zilla.core.rule_fields import Choice, Switch
from zilla.core.rules import PLAY_RULES, RULES
from zilla.odds import basic_strategy, expected_values, house_edge
from zilla.odds.position import analyse
from zilla.odds.solution import solve

# No rule is without effect here.
BASE = Rules.preset("european", max_hands=3, surrender=True).to_plain()
NO_PEEK = ["one_card", "european", "hole"]


def another_value(key):
    kind, now = RULES[key].type, BASE[key]
    if isinstance(kind, Switch):
        return not now
    if isinstance(kind, Choice):
        return [choice for choice in type(getattr(Rules(), key)) if choice != now][-1]
    return now - 1


@pytest.mark.parametrize("key", PLAY_RULES)
def test_no_rule_of_play_is_ignored(key):
    before, after = solve(Rules(**BASE)), solve(Rules(**BASE | {key: another_value(key)}))
    assert abs(after.edge - before.edge) > 1e-5
    assert abs(after.optimal_edge - before.optimal_edge) > 1e-5


@pytest.mark.parametrize("changes", [{}, {"decks": 1, "double": "any", "resplit_aces": True}])
def test_original_bets_only_is_as_good_as_a_peek(changes):
    returning = solve(Rules.preset("european", original_bets_only=True, **changes))
    peeking = solve(Rules.preset("european", deal="peek", **changes))
    assert returning.chart == peeking.chart
    assert returning.edge == pytest.approx(peeking.edge, abs=1e-12)
    assert returning.optimal_edge == pytest.approx(peeking.optimal_edge, abs=1e-12)


@pytest.mark.parametrize(("original_bets_only", "worth"), [(True, 0.0024), (False, 0.0025)])
def test_surrender_against_all_but_the_ace(original_bets_only, worth):
    changes = {"original_bets_only": original_bets_only, "surrender_against_ace": False}
    without, rules = (Rules.preset("european", surrender=on, **changes) for on in (False, True))
    assert house_edge(without) - house_edge(rules) == pytest.approx(worth, abs=5e-5)
    assert [basic_strategy(rules)["hard", 16, up] for up in (10, 11)] == ["Rh", "H"]
    assert Action.SURRENDER not in expected_values(rules, "T 6", "A")


@pytest.mark.parametrize("deal", NO_PEEK)
@pytest.mark.parametrize(
    ("dealt", "rest"), [("T T 2", "A A 5 9 T T T"), ("T A 6", "5 6 6 T T T 9")]
)
def test_unsplit_hands_against_the_engine(deal, dealt, rest):
    walk = Walk(table(deal, original_bets_only=True, surrender_against_ace=False), dealt, rest)
    worlds = walk.opening()
    assert analyse(worlds[0].view).values == close(walk.values(worlds))


def test_a_double_that_takes_the_last_card():
    walk = Walk(table("european", decks=1, original_bets_only=True), "T T 8", "4")
    worlds = walk.opening()
    assert analyse(worlds[0].view).values == close(walk.values(worlds))


@pytest.mark.parametrize(
    ("deal", "dealt", "rest", "changes"),
    [
        ("european", "9 T 9", "9 9 A" + " T" * 8, {"max_hands": 3}),
        ("hole", "A A A", "A 9" + " T" * 9, {"max_hands": 4, "resplit_aces": True}),
    ],
)
def test_splits_against_the_engine(deal, dealt, rest, changes):
    rules = table(deal, original_bets_only=True, **changes)
    view = Walk(rules, dealt, rest).opening()[0].view
    assert analyse(view).values[Action.SPLIT] == close(max(split_by_the_book(rules, dealt, rest)))


def test_only_the_first_split_hand_loses_to_a_blackjack():
    rules = table("european", max_hands=2, original_bets_only=True)
    cards = "7 T 7", "A 4 9" + " T" * 7
    first = Walk(rules, *cards, stand_on_later_hands, one_hand(0))
    second = Walk(rules, *cards, score=one_hand(1))
    for worlds in first.decisions_after(first.opening(), Action.SPLIT):
        assert analyse(worlds[0].view).values == close(first.values(worlds))
    for later in second.decisions_after(worlds, Action.STAND):
        assert analyse(later[0].view).values == close(second.values(later))


def test_a_split_that_drains_the_shoe_loses_one_bet_to_a_sure_blackjack():
    rules = table("hole", max_hands=4, original_bets_only=True)
    analysis = analyse(Walk(rules, "8 A 8", "T T").opening()[0].view)
    assert not analysis.exact
    assert analysis.values[Action.SPLIT] == -1
