"""Amounts of play money, exact to the cent."""

from decimal import Decimal

from zilla.core.errors import IllegalError, UnreadableError, excerpt
from zilla.core.numbers import as_int, parse_amount

Amount = int | Decimal | str

CENT = Decimal("0.01")
ZERO = Decimal("0.00")
BET_STEP = Decimal("0.50")
_TOO_LARGE = 10**15


def to_money(amount: object, language: str | None = None) -> Decimal:
    """An int, a Decimal, or an amount typed in that language, as a Decimal with two places."""
    number = None
    if isinstance(amount, str):
        number = parse_amount(amount, language)
    elif isinstance(amount, Decimal) and amount.is_finite():
        number = Decimal(amount)
    elif (whole := as_int(amount)) is not None:
        number = Decimal(whole)
    elif isinstance(amount, float):
        raise UnreadableError(
            "float_amount",
            "{text} is a float, which cannot hold cents exactly. Pass an int, Decimal or str.",
            text=excerpt(amount),
        )
    if number is None:
        raise UnreadableError(
            "not_an_amount",
            '"{text}" is not an amount. Write it like 10 or 7.50.',
            text=excerpt(amount),
        )
    if number.copy_abs() >= _TOO_LARGE:
        raise IllegalError("amount_too_large", '"{text}" is too large.', text=excerpt(amount))
    money = number.quantize(CENT)
    if money != number:
        raise IllegalError(
            "fraction_of_cent", '"{text}" is not a whole number of cents.', text=excerpt(amount)
        )
    return money


def to_cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def worth(value: float, bet: Decimal) -> Decimal:
    """An expected value per unit of the bet as money on this bet, to the nearest cent."""
    return from_cents(round(value * to_cents(bet)))
