from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zilla import Game, Rules, ZillaError
from zilla.core.money import to_money
from zilla.core.numbers import parse_count
from zilla.core.records import snapshot


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((text, "7.50") for text in ("7,50", "7.50", "€7.50", "7,50 €", " 7,5 ", "7,50\u00a0€")),
        *((text, "7.00") for text in ("7", "7,-", "EUR 7", "7 Euro", 7, Decimal("7.000"))),
        *((text, "1000.00") for text in ("1.000,00", "1,000.00", "1 000", "1'000", "1000")),
        ("1.000.000", "1000000.00"),
        (",5", "0.50"),
        ("12.50", "12.50"),
    ],
)
def test_amounts_are_read_as_either_language_writes_them(typed, amount):
    assert str(to_money(typed)) == amount


@pytest.mark.parametrize(
    ("bet", "code"),
    [
        *((bet, "bet_not_positive") for bet in (0, "0", "-5", "-€5", "€-5", "−5")),
        *(
            (bet, "not_an_amount")
            for bet in ("nan", "1e3", "inf", "", "€", "5 5", "1,2,3", "\u0665")
        ),
        *((bet, "not_an_amount") for bet in (True, Decimal("NaN"), [5], "9" * 5000)),
        *((bet, "ambiguous_amount") for bet in ("1.000", "1,000", "7,500")),
        (7.5, "float_amount"),
        ("7.5001", "fraction_of_cent"),
        (Decimal("1e999999"), "amount_too_large"),
        ("7.25", "bet_off_step"),
        ("4.50", "bet_too_low"),
        ("500.50", "bet_too_high"),
        (101, "bet_unaffordable"),
        (None, "bet_missing"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_bet_names_its_cause_and_costs_nothing(bet, code):
    game = Game(Rules.preset("vegas", starting_balance=100))
    before = snapshot(game.table)
    with pytest.raises(ZillaError) as refusal:
        game.deal(bet)
    assert refusal.value.code == code
    assert snapshot(game.table) == before


@given(st.text(max_size=12) | st.text("0123456789.,-+e€ '", max_size=12))
def test_any_text_is_whole_cents_or_a_refusal(text):
    try:
        amount = to_money(text)
    except ZillaError:
        return
    assert amount.as_tuple().exponent == -2


@pytest.mark.parametrize(
    ("typed", "language", "amount"),
    [("2.000", "de", 2000), ("€2,000", "en", 2000), ("2.000 €", "de", 2000), ("$7.50", "de", 7.5)],
)
def test_a_languages_own_grouping_is_thousands(typed, language, amount):
    assert to_money(typed, language) == amount


@pytest.mark.parametrize(("typed", "language"), [("2,000", "de"), ("2.000", "en")])
def test_the_other_languages_grouping_stays_ambiguous(typed, language):
    with pytest.raises(ZillaError, match="ambiguous"):
        to_money(typed, language)


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        *(("−3", -3), ("+2", 2), ("10,000", 10_000), ("10.000", 10_000), ("1_000", 1000)),
        *(("2,5 Mio.", 2_500_000), ("1e9", 10**9), ("6.0", 6), (str(2**127), 2**127)),
        *((text, None) for text in ("", "-", "1.5", "1.500k", "1e", "1__0", "٣", "9" * 99)),
    ],
)
def test_counts_are_read_as_either_language_writes_them(typed, count):
    assert parse_count(typed) == count
