"""Numbers of rounds, ramps and spreads, read as German and English speakers type them."""

import re

from zilla.core.errors import IllegalError, UnreadableError, excerpt
from zilla.core.numbers import parse_count
from zilla.simulation.counting import Ramp
from zilla.simulation.limits import MOST_ROUNDS

_LONGEST_RAMP = 2000
_FROM_ONE = re.compile(r"\s*1\s*(?:[-–−]|to|bis)(?P<most>.*)", re.IGNORECASE)


def parse_rounds(text: str) -> int:
    """Read "1e9", "10M", "2.5k", "1 Mio", "1_000_000" or "1.000.000"."""
    number = parse_count(text)
    too_long_to_read = number is None and re.fullmatch("[1-9][0-9]*", text)
    if too_long_to_read or (number or 0) > MOST_ROUNDS:
        raise IllegalError(
            "too_many_rounds", '"{text}" is too many rounds. The most is 1e13.', text=excerpt(text)
        )
    if number is None or number < 1:
        raise UnreadableError(
            "not_rounds",
            '"{text}" is not a number of rounds. Write it like 5000, 10M or 1e9.',
            text=excerpt(text),
        )
    return number


def parse_ramp(text: str) -> Ramp:
    """Read "1:1,2:4,3:8": from each count up, so many smallest bets. `Counting` checks it."""
    steps = []
    for step in re.split("[,;]", text if len(text) <= _LONGEST_RAMP else ""):
        count, units = map(parse_count, step.partition(":")[::2])
        if count is None or units is None or units < 0:
            raise UnreadableError(
                "not_a_ramp",
                '"{text}" is not a ramp. Write counts and bets like 1:1,2:4,3:8, '
                "or a spread like 1-12.",
                text=excerpt(text),
            )
        steps.append((count, units))
    return tuple(sorted(steps))


def format_ramp(ramp: Ramp) -> str:
    """A ramp as `parse_ramp` reads it."""
    return ",".join(f"{count}:{units}" for count, units in ramp)


def is_spread(text: str) -> bool:
    """Whether what was typed for a ramp is meant as a spread, as "1-12" is."""
    return ":" not in text and _FROM_ONE.fullmatch(text) is not None


def parse_spread(text: str) -> int:
    """Read "12", "1-12" or "1:12": the largest bet, in smallest bets."""
    both_ends = _FROM_ONE.fullmatch(text.replace(":", "-"))
    most = parse_count(both_ends["most"] if both_ends else text)
    if most is None:
        raise UnreadableError(
            "not_a_spread",
            '"{text}" is not a spread. Write it in smallest bets, from 1 up, like 1-12.',
            text=excerpt(text),
        )
    return most
