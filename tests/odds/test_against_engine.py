"""The solver against the engine, on shoes that are small enough to try every order."""

from collections import Counter

import pytest

from tests.odds.walking import Walk, chance_of, one_hand, sorted_values
from zilla import Action, Rules
from zilla.odds.position import analyse

DEALS = ["one_card", "european", "hole", "peek"]

OBO = {"original_bets_only": True}


def table(deal, **changes):
    plain = {"decks": 2, "max_hands": 1, "insurance": False}
    return Rules.preset("vegas", deal=deal, **plain | changes)


def close(values):
    return pytest.approx(values, abs=1e-12)


def at_two_cards(walk, second_card):
    """The decision on two cards, also where the player has to ask for the second."""
    worlds = walk.opening()
    if len(worlds[0].view.hand) == 1:
        decisions = walk.decisions_after(worlds, Action.HIT)
        (worlds,) = (alike for alike in decisions if alike[0].view.hand[1].value == second_card)
    return worlds


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize(
    ("dealt", "rest", "changes"),
    [
        ("T T 2", "A 4 5 9 T T T", {}),
        ("A A 5", "5 6 6 T T T 9", {"dealer_hits_soft_17": True, "blackjack_pays": "6:5"}),
        ("6 6 4", "A A 7 T T T 8", {"double": "10-11", "surrender": False}),
        ("T T 2", "A A 5 9 T T T", OBO),
        ("T A 6", "5 6 6 T T T 9", OBO | {"surrender_against_ace": False}),
    ],
)
def test_every_move_of_an_unsplit_hand(deal, dealt, rest, changes):
    walk = Walk(table(deal, **changes), dealt, rest)
    worlds = walk.opening()
    analysis = analyse(worlds[0].view)
    assert analysis.values == close(walk.values(worlds))
    assert analysis.exact


@pytest.mark.parametrize("deal", DEALS)
def test_chances_of_busting_and_of_each_finish(deal):
    walk = Walk(table(deal), "T A 4", "A 2 5 6 9 T T T")
    worlds = at_two_cards(walk, 4)
    analysis = analyse(worlds[0].view)

    busts = [world for world in walk.after(worlds, Action.HIT) if world.view.hand.is_bust]
    assert analysis.bust_chance == close(chance_of(busts) / chance_of(worlds))

    finishes = Counter(dict.fromkeys(analysis.dealer, 0.0))
    for world in walk.after(worlds, Action.STAND):
        dealer = world.view.dealer
        name = "blackjack" if dealer.is_blackjack else "bust" if dealer.is_bust else dealer.value
        finishes[str(name)] += world.chance / chance_of(worlds)
    assert analysis.dealer == close(dict(finishes))


@pytest.mark.parametrize(
    ("deal", "dealt", "rest", "changes"),
    [
        ("european", "T T 8", "", {}),
        ("european", "T T 8", "4", OBO),  # a double takes the last card
        ("european", "T T 7", "A 2", {}),
        ("european", "T A 9", "A 4", {"dealer_hits_soft_17": True}),
        ("european", "T 6 T", "A 7", {"dealer_hits_soft_17": True}),
        ("one_card", "T T", "8 9", {}),
        ("hole", "T 9 9", "2 3 T", {}),
        ("peek", "T T 8", "A 2 4 5", {}),
    ],
)
def test_the_discards_come_back(deal, dealt, rest, changes):
    walk = Walk(table(deal, decks=1, **changes), dealt, rest)
    worlds = walk.opening()
    analysis = analyse(worlds[0].view)
    assert analysis.values == close(walk.values(worlds))
    assert analysis.exact


def test_drawing_past_the_hole_card_is_not_called_exact():
    walk = Walk(table("peek", decks=1), "T T 7", "2 T")
    worlds = walk.opening()
    analysis = analyse(worlds[0].view)
    assert not analysis.exact
    assert analysis.values == pytest.approx(walk.values(worlds), abs=0.05)


@pytest.mark.parametrize("deal", DEALS)
def test_insurance(deal):
    walk = Walk(table(deal, insurance=True), "T A 7", "4 8 9 T T T")
    worlds = walk.opening()
    values = walk.values(worlds)
    side_bet = values[Action.INSURE] - values[Action.DECLINE]
    assert analyse(worlds[0].view).values == close({Action.INSURE: side_bet, Action.DECLINE: 0})


def stand_on_later_hands(view):
    return Action.STAND if view.hand_index else None


def split_by_the_book(rules, dealt, rest):
    """Each hand played best for its own cards, and the better of always and never resplitting."""
    no_resplits = Rules(**rules.to_plain() | {"max_hands": 2})
    first_hand = Walk(no_resplits, dealt, rest, stand_on_later_hands, one_hand(0))
    pair_card = first_hand.dealt[0]
    first_hand.value(at_two_cards(first_hand, pair_card), Action.SPLIT)

    def never(view):
        return first_hand.best_moves.get(sorted_values(view), Action.STAND)

    def always(view):
        return Action.SPLIT if Action.SPLIT in view.legal_actions else never(view)

    walks = [Walk(rules, dealt, rest, policy) for policy in (never, always)]
    return [walk.value(at_two_cards(walk, pair_card), Action.SPLIT) for walk in walks]


@pytest.mark.parametrize(
    ("deal", "dealt", "rest", "changes"),
    [
        ("peek", "8 7 8", "8 8 8 8 3" + " T" * 9, {"max_hands": 4}),
        ("peek", "9 T 9", "9 9 9 A" + " T" * 7, {"max_hands": 3}),
        ("hole", "8 6 8", "8 8 2" + " T" * 9, {"max_hands": 3, "double_after_split": False}),
        ("european", "A T A", "A A A 9" + " T" * 8, {"max_hands": 4, "resplit_aces": True}),
        ("european", "A 6 A", "A 5" + " T" * 8, {"max_hands": 4, "hit_split_aces": True}),
        ("one_card", "T 6 T", "9 9 9 9 9 9 T T T T", {"max_hands": 4}),
        ("european", "9 T 9", "9 9 A" + " T" * 8, OBO | {"max_hands": 3}),
        ("hole", "A A A", "A 9" + " T" * 9, OBO | {"max_hands": 4, "resplit_aces": True}),
    ],
)
def test_splits(deal, dealt, rest, changes):
    rules = table(deal, **changes)
    walk = Walk(rules, dealt, rest)
    view = at_two_cards(walk, walk.dealt[0])[0].view
    expected = max(split_by_the_book(rules, dealt, rest))
    assert analyse(view).values[Action.SPLIT] == close(expected)


def test_a_lone_card_counts_on_the_split_to_come():
    walk = Walk(table("one_card", max_hands=2), "A 6", "A 9" + " T" * 6)
    worlds = walk.opening()
    assert analyse(worlds[0].view).values == close(walk.values(worlds))


def test_a_split_that_drains_the_shoe_loses_one_bet_to_a_sure_blackjack():
    walk = Walk(table("hole", max_hands=4, **OBO), "8 A 8", "T T")
    analysis = analyse(walk.opening()[0].view)
    assert not analysis.exact
    assert analysis.values[Action.SPLIT] == -1


@pytest.mark.parametrize(("deal", "changes"), [("european", {}), ("peek", {}), ("european", OBO)])
def test_hands_in_the_middle_of_a_split(deal, changes):
    rules = table(deal, max_hands=2, **changes)
    cards = "7 T 7", "A 4 7 9" + " T" * 6
    first = Walk(rules, *cards, stand_on_later_hands, one_hand(0))
    second = Walk(rules, *cards, score=one_hand(1))
    for worlds in first.decisions_after(first.opening(), Action.SPLIT):
        assert analyse(worlds[0].view).values == close(first.values(worlds))
    for later in second.decisions_after(worlds, Action.STAND):
        assert analyse(later[0].view).values == close(second.values(later))


def test_a_resplit_is_limited_by_the_hands_already_out():
    rules = table("european", max_hands=3)

    def first_two_hands(view):
        return one_hand(0)(view) + one_hand(1)(view)

    cards = "9 8 9", "9 9 9" + " T" * 6
    walk = Walk(rules, *cards, lambda view: Action.STAND, first_two_hands)
    decisions = walk.decisions_after(walk.opening(), Action.SPLIT)
    (worlds,) = (alike for alike in decisions if Action.SPLIT in alike[0].view.legal_actions)
    assert analyse(worlds[0].view).values[Action.SPLIT] == close(walk.value(worlds, Action.SPLIT))


def test_a_double_that_cannot_be_paid_is_not_counted_on():
    walk = Walk(table("one_card", starting_balance=5), "6 6", "4 5 9 T T T T")
    worlds = walk.opening()
    assert analyse(worlds[0].view).values == close(walk.values(worlds))


def test_a_split_with_the_last_bet_counts_on_no_more():
    rules = table("european", max_hands=4, starting_balance=10)
    cards = "8 6 8", "8 8 3" + " T" * 8
    view = Walk(rules, *cards).opening()[0].view
    assert analyse(view).values[Action.SPLIT] == close(max(split_by_the_book(rules, *cards)))
