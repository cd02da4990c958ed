"""From what is asked for to a run that is checked, and not played yet. This needs no numba."""

import secrets
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from zilla.core.betting import checked_bet
from zilla.core.errors import IllegalError, UnreadableError, excerpt
from zilla.core.money import Amount, to_money
from zilla.core.rule_fields import LARGEST_AMOUNT
from zilla.core.rules import Rules, require_rules
from zilla.core.table import Strategy
from zilla.odds.strategies import as_chart
from zilla.simulation import limits
from zilla.simulation.counting import Counting
from zilla.simulation.limits import whole_number
from zilla.simulation.results import ROUNDS_PER_HOUR
from zilla.simulation.setup import Setup

if TYPE_CHECKING:
    from zilla.simulation.long_run import LongRun
    from zilla.simulation.sessions import Sessions

_SEED_BITS = 48  # few enough to pass through JavaScript's numbers unharmed


def checked_setup(
    rules: Rules, counting: Counting | None, strategy: Strategy | str, others: int
) -> Setup:
    require_rules(rules)
    if counting is not None:
        if not isinstance(counting, Counting):
            raise UnreadableError(
                "not_a_counting",
                'counting must be a Counting, such as Counting(count="hi-lo"), not "{text}".',
                text=excerpt(counting),
            )
        counting.check_against(rules)
    others = whole_number("others", others, 0, limits.MOST_OTHERS)
    return Setup(
        rules, counting, None if strategy == "basic" else as_chart(rules, strategy), others
    )


def plan_long_run(
    setup: Setup,
    rounds: int,
    *,
    seed: int | None = None,
    bankroll: Amount | None = None,
    risk: float = 0.05,
    rounds_per_hour: int = ROUNDS_PER_HOUR,
) -> "LongRun":
    rounds = whole_number("rounds", rounds, 1, limits.MOST_ROUNDS)
    funds = None if bankroll is None else _checked_bankroll(setup.rules, bankroll)
    pace = whole_number("rounds_per_hour", rounds_per_hour, 1, limits.MOST_ROUNDS_PER_HOUR)
    if not isinstance(risk, float) or not 0 < risk < 1:
        raise IllegalError(
            "risk_range", 'A risk lies between 0 and 1, unlike "{text}".', text=excerpt(risk)
        )
    if funds and not setup.counting:
        raise IllegalError(
            "bankroll_without_count",
            "A bankroll here serves a counter's risk figures. To play one down, use "
            "simulate_sessions.",
        )
    from zilla.simulation.figures import Terms
    from zilla.simulation.long_run import LongRun

    return LongRun(setup, rounds, _checked_seed(seed), Terms(funds, risk, pace))


def plan_sessions(
    setup: Setup,
    bankroll: Amount | None,
    rounds: int,
    sessions: int,
    *,
    seed: int | None = None,
    bet: Amount | None = None,
) -> "Sessions":
    rules = setup.rules
    rounds = whole_number("rounds", rounds, 1, limits.MOST_SESSION_ROUNDS)
    sessions = whole_number("sessions", sessions, 1, limits.MOST_SESSIONS)
    funds = _checked_bankroll(rules, rules.starting_balance if bankroll is None else bankroll)
    if setup.counting and setup.counting.spread:
        raise IllegalError(
            "spread_in_sessions",
            "Sessions need a ramp. Find the best one for the spread first, without sessions.",
        )
    if bet is not None:
        if setup.counting:
            raise IllegalError("bet_and_count", "Give either a flat bet or a count, not both.")
        setup = replace(setup, bet=checked_bet(rules, funds, bet))
    from zilla.simulation.sessions import Sessions

    return Sessions(setup, funds, rounds, sessions, _checked_seed(seed))


def _checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(_SEED_BITS)
    return whole_number("seed", seed, 0, limits.MOST_SEED)


def _checked_bankroll(rules: Rules, bankroll: Amount) -> Decimal:
    funds = to_money(bankroll)
    if not rules.min_bet <= funds <= LARGEST_AMOUNT:
        raise IllegalError(
            "bankroll_range",
            "A bankroll at this table is {least} to {most}, not {amount}.",
            least=rules.min_bet,
            most=LARGEST_AMOUNT,
            amount=funds,
        )
    return funds
