"""Who won, and how much."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum

from zilla.core.hand import BEST_TOTAL, Hand
from zilla.core.money import CENT, ZERO
from zilla.core.rules import Rules

INSURANCE_PAYS = 2


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BUST = "bust"
    SURRENDER = "surrender"


Result = tuple[Outcome, Decimal]  # with the net win or loss


def half(stake: Decimal) -> Decimal:
    return (stake / 2).quantize(CENT)


def settle_box(rules: Rules, hands: Sequence[Hand], bet: Decimal, dealer: Hand) -> list[Result]:
    """The result of each hand of a box whose opening bet was `bet`."""
    if dealer.is_blackjack and risks_only_the_bet(rules, hands):
        return [(Outcome.LOSS, -bet), *[(Outcome.PUSH, ZERO)] * (len(hands) - 1)]
    return [settle(rules, hand, dealer) for hand in hands]


def risks_only_the_bet(rules: Rules, hands: Sequence[Hand]) -> bool:
    """Whether a dealer's blackjack would give this box its doubles and splits back."""
    return rules.original_bets_only and (len(hands) > 1 or hands[0].doubled)


def settle(rules: Rules, hand: Hand, dealer: Hand) -> Result:
    """A finished hand's outcome and net result."""
    stake = hand.stake
    if hand.surrendered:
        return Outcome.SURRENDER, -half(stake)
    if hand.value > BEST_TOTAL:
        return Outcome.BUST, -stake
    if hand.is_blackjack:
        if dealer.is_blackjack:
            return Outcome.PUSH, ZERO
        return Outcome.BLACKJACK, (stake * rules.blackjack_pays.ratio).quantize(CENT)
    if dealer.value > BEST_TOTAL or hand.value > dealer.value:
        return Outcome.WIN, stake
    if hand.value < dealer.value or dealer.is_blackjack:
        return Outcome.LOSS, -stake
    return Outcome.PUSH, ZERO
