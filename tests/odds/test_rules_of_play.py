"""Every declared rule of play reaches the odds and the simulator."""

import pytest

from tests.support import with_another
from zilla import Action, Rules
from zilla.core.rules import PLAY_RULES
from zilla.odds import basic_strategy, expected_values, house_edge
from zilla.odds.solution import solve
from zilla.simulation import simulate

# No rule is without effect here.
BASE = Rules.preset("european", max_hands=3, surrender=True)


@pytest.mark.parametrize("key", PLAY_RULES)
def test_no_rule_of_play_is_ignored(key):
    changed = with_another(BASE, key)
    assert abs(solve(changed).edge - solve(BASE).edge) > 1e-5
    assert abs(solve(changed).optimal_edge - solve(BASE).optimal_edge) > 1e-5
    # A kernel that ignored the rule would play the same cards to the same result.
    assert simulate(changed, 300_000, seed=1).mean != simulate(BASE, 300_000, seed=1).mean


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
