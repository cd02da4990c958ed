"""Boxes, computer players and friends in the terminal."""

import pytest


def test_friends_take_turns_and_leave_with_a_scoreboard(zilla):
    played = zilla(
        *("play", "--table", "vegas", "--friend", "[red]Ada", "--top", "TS 9H 7D TD 2S TC"),
        typed="10\n50\nstand\nstand\n",
    )
    for line in (
        "[red]Ada to bet",
        "[red]Ada bets €50.00.",
        "[red]Ada stands.",
        "Player: played best",
    ):
        assert line in played.out
    assert "Dealer has 17: Player +€10.00 · [red]Ada -€50.00" in played.out


def test_several_boxes_and_computer_players_in_german(zilla):
    played = zilla(
        *("play", "--lang", "de", "--boxes", "2", "--computers", "1", "--style", "dealer"),
        *("--top", "TS 9H"),
        typed="halten\nweiter\nhalten\nhalten\naussetzen\n",
    )
    for line in ("Du bist dran (Box 2)", "Box 2: Du hältst.", "Papagei (Box 3) zieht."):
        assert line in played.out
    assert "Runde 3" in played.out


def test_the_table_remembers_its_players_until_it_is_cleared(zilla, casino):
    zilla("play", "--table", "vegas", "--computers", "6", "--style", "hunch")
    assert "Gambler (box 7) bets" in zilla("play", "--table", "vegas", typed="next").out
    zilla("play", "--table", "vegas", "--alone")
    assert casino.game_at("vegas").seating().is_solo


@pytest.mark.parametrize(
    "options", [("--boxes", "3", "--computers", "5"), ("--friend", "Ada", "--friend", "ada")]
)
def test_a_seating_that_cannot_be_changes_nothing(zilla, casino, options):
    assert zilla("play", *options).code == 2
    assert casino.game_at("zilla").seating().is_solo


def test_bets_are_shown_while_others_are_awaited_and_a_blackjack_is_named_once(zilla):
    seated = ("play", "--table", "vegas", "--friend", "Ada", "--top", "AS 9H 7D KD 9S TC")
    waiting, _, dealt = zilla(*seated, typed="10\n50\nstand\n").out.partition("Ada bets")
    assert "Box 1: €10.00" in waiting
    assert "[A♠] [K♦]  Blackjack +€15.00" in dealt
