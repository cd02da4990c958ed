import pickle
from copy import deepcopy
from decimal import Decimal

import pytest

from tests.support import always_stand, cases, hi_lo
from zilla import Action, Game, Outcome, Rules, ZillaError
from zilla.core import events, explanations
from zilla.core.cards import card_codes, parse_cards
from zilla.core.counting import running_count, true_count
from zilla.core.records import snapshot


def played(table, top, *moves, bet=None, **changes):
    game = Game(Rules.preset(table, **changes), seed=1, top=top)
    game.deal(bet or game.rules.min_bet)
    for move in moves:
        game.act(move)
    return game


def refusal_of(game, call, *arguments):
    before = snapshot(game.table)
    with pytest.raises(ZillaError) as refusal:
        call(*arguments)
    assert snapshot(game.table) == before
    return refusal.value.code


@pytest.mark.parametrize("case", cases("rounds"), ids=lambda case: case["name"])
def test_worked_rounds(case):
    game = played(case["table"], case["top"], bet=case["bet"], **case["rules"])
    for step in case["steps"]:
        assert sorted(game.legal_actions) == step["legal"]
        game.act(step["move"])
    assert game.legal_actions == ()
    assert [card_codes(hand) for hand in game.player.hands] == case["hands"]
    assert card_codes(game.dealer.hand) == case["dealer"]
    assert str(game.profit) == str(game.view().net) == case["net"]


def test_a_new_game_waits_and_a_stake_is_the_players_until_settled():
    game = Game()
    assert (game.game_number, game.round_number, game.legal_actions) == (1, 0, ())
    game.deal()
    assert (game.player.chips, game.profit, len(game.deck), game.round_number) == (45, 0, 310, 1)


@pytest.mark.parametrize(("left", "shuffles"), [(10, True), (11, False)])
def test_the_shoe_is_shuffled_at_ten_cards_and_not_at_eleven(left, shuffles):
    game = Game(top="TS TH 7D")
    game.deck.load(game.deck.cards[: left + 3])
    game.play_round(always_stand)
    assert len(game.deck) == left
    dealt = game.deal()
    assert (events.ShoeShuffled(ran_dry=False) in dealt) == shuffles
    assert len(game.deck) == (310 if shuffles else 9)


def test_the_classic_deck_is_whole_again_for_every_round():
    game = Game(Rules.preset("classic"), seed=1, top="TS TH 9D 7C")
    assert game.play_round(always_stand, bet=1) == 1
    assert game.deal(1)[0] == events.ShoeShuffled(ran_dry=False)


def test_a_dry_shoe_is_refilled_with_all_but_the_cards_on_the_table():
    game = Game(seed=1)
    small = parse_cards("AS 2H AH AD AC 2S 2D 2C 2S 3S 3H")
    game.deck.load(small)
    game.deal()
    for _ in range(9):
        game.act("hit")
    assert len(game.deck) == 0
    assert events.ShoeShuffled(ran_dry=True) in game.act("stand")
    on_table = game.player.hand.cards + game.dealer.hand.cards
    assert sorted(c.code for c in on_table + game.deck.cards) == sorted(c.code for c in Game().deck)
    assert game.dealer.hand.value >= 17
    assert running_count(game.view()) == hi_lo(on_table)


def test_a_player_with_two_fifty_is_broke_and_only_then_may_deposit():
    game = Game(Rules(starting_balance="7.50"), top="TS TH 7D")
    assert refusal_of(game, game.deposit) == "not_broke"
    game.play_round(always_stand)
    assert game.player.chips == Decimal("2.50")
    assert refusal_of(game, game.deal) == "broke"
    game.deposit()
    assert (game.player.chips, game.profit) == (Decimal("52.50"), -5)


def test_the_classic_game_is_over_when_the_chips_are_gone():
    game = played("classic", "TS TH 7D 9C", "stand", bet=100)
    assert refusal_of(game, game.deal, 1) == "broke"
    assert refusal_of(game, game.deposit) == "no_deposit"


def test_a_restart_begins_the_next_game_afresh():
    game = played("zilla", "TS TH 7D", "stand", starting_balance=5)
    game.deposit()
    game.restart()
    assert (game.game_number, game.round_number, len(game.deck)) == (2, 0, 312)
    assert (game.player.chips, game.profit, game.player.hand.cards) == (5, 0, [])


def test_calls_at_the_wrong_moment_are_refused():
    game = Game()
    assert refusal_of(game, game.act, "hit") == "no_round"
    assert refusal_of(game, game.compare_hands) == "no_result"
    assert refusal_of(game, game.deal, 10) == "bet_fixed"
    game.deal()
    for call in (game.deal, game.deposit, game.restart, game.compare_hands):
        assert refusal_of(game, call) == "round_running"
    assert refusal_of(game, game.act, "double") == "illegal_move"
    assert refusal_of(game, game.act, "fold") == "unknown_move"


def test_a_move_that_is_too_dear_says_so():
    game = played("vegas", "8S 6H 8H TC", bet=10, starting_balance=16)
    assert game.view().unaffordable == (Action.DOUBLE, Action.SPLIT)
    assert refusal_of(game, game.act, "split") == "move_unaffordable"


def test_insurance_is_offered_only_to_a_player_who_can_pay():
    game = Game(Rules.preset("vegas", starting_balance=14), top="TS AH 9D 5C")
    assert events.InsuranceUnaffordable(Decimal(5)) in game.deal(10)
    assert Action.INSURE not in game.legal_actions


def test_split_aces_stand_by_themselves_if_a_resplit_is_too_dear():
    game = played("vegas", "AS 6H AH TC AD 9H", "split", resplit_aces=True, starting_balance=10)
    assert [card_codes(hand) for hand in game.player.hands] == ["AS AD", "AH 9H"]
    assert game.legal_actions == ()


def test_split_aces_may_draw_and_double_where_the_table_says_so():
    game = played("vegas", "AS 6H AH TC AD", "split", hit_split_aces=True)
    assert game.legal_actions == ("hit", "stand", "double")


def test_casino_moves_wait_for_the_second_card_at_a_one_card_table():
    game = played("vegas", "8S AH 8H", "decline", deal="one_card")
    assert game.legal_actions == ("hit", "stand")
    game.act("hit")
    assert game.legal_actions == ("hit", "stand", "double", "split", "surrender")


def test_each_hand_has_its_outcome():
    game = played("vegas", "8S TH 8H 8C TS 5D KD", "split", "stand", "hit")
    assert game.compare_hands() == [Outcome.PUSH, Outcome.BUST]


def test_the_hole_card_is_in_no_event_and_no_text_until_it_is_turned():
    game = Game(Rules.preset("classic"), top="TS 9H 7D QC")
    assert "'Q'" not in repr(game.deal(1))
    assert game.show_cards() == "Dealer: 9♥ ?? (9)\nPlayer: 10♠ 7♦ (17)"
    assert events.HoleCardTurned(parse_cards("QC")[0]) in game.act("stand")
    assert "9♥ Q♣ (19)" in game.show_cards()


def test_a_view_is_frozen_and_stays_as_it_was():
    game = played("zilla", "AS 9H 6D 2C", "hit")
    view = game.view()
    game.act("hit")
    assert (view.hand.totals, len(view.hand), view.upcard.code) == ("7 / 17", 2, "9H")
    assert (view.unseen[11], sum(view.unseen.values())) == (23, 309)
    for owner, name in ((view, "balance"), (view.hand, "value"), (view.unseen, "counts")):
        with pytest.raises(AttributeError):
            setattr(owner, name, 0)


def test_more_top_cards_than_the_shoe_holds_are_refused():
    with pytest.raises(ZillaError, match="AS is asked for 2 times"):
        Game(Rules.preset("classic"), top="AS AS")


def test_the_count_takes_the_hole_card_only_once_it_is_turned():
    game = played("downtown", "2S 9H 3D KC")
    assert running_count(game.view()) == 2
    assert true_count(game.view()) == pytest.approx(2 * 52 / 101)
    game.act("stand")
    assert running_count(game.view()) == 1


def test_play_that_looks_like_a_fault_is_recognised():
    assert explanations.ace_drop(parse_cards("AS 6H 9D")) == (16, 26)
    assert explanations.ace_drop(parse_cards("AS 6H 2D")) is None
    ahead = played("zilla", "TS TH 3D 5C 2S", "hit", "stand").view()
    assert explanations.dealer_drew_ahead_on(ahead) == 15
    behind = played("zilla", "TS TH 8D 5C 2S", "hit", "stand").view()
    assert explanations.dealer_drew_ahead_on(behind) is None


def test_a_game_can_be_copied_and_pickled_in_mid_round():
    game = Game()
    game.deal()
    for copy in (deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert copy.view() == game.view()
        copy.act("stand")
        assert game.legal_actions


def test_the_view_follows_a_deck_that_was_changed_by_hand():
    game = Game()
    del game.deck.cards[12:]
    game.deal()
    assert game.view().cards_left == 10


def test_a_tables_name_is_not_its_rules():
    with pytest.raises(ZillaError, match=r"Rules\.preset"):
        Game("vegas")
