"""No command line, and nothing that is piped in, ends in a traceback."""

import click
import pytest

from tests.fuzz import samples
from tests.fuzz.oddities import odd_text
from tests.support import play_at
from zilla.terminal.usage import COMMANDS, Commands

WORDS = ["next", "hit", "stand", "double", "split", "insure", "decline", "deposit", "hint", "yes"]
PLAUSIBLE = {
    "table": ["vegas", "zilla"],
    "count": samples.COUNTS[:1],
    "ramp": samples.RAMPS,
    "typed_day": ["2026-01-02"],
    "up": ["9"],
    **dict.fromkeys(("hand", "seen", "top"), samples.CARDS),
    **dict.fromkeys(("bankroll", "bet"), samples.AMOUNTS),
}
# These run until they are stopped, or for seconds. Their options are fuzzed through the API.
ENDLESS = ("serve", "simulate")


def command_line(chance, name):
    command = Commands().get_command(click.Context(Commands()), name)
    arguments = [name]
    for parameter in command.params:
        if parameter.required or chance.random() < 2 / len(command.params):
            arguments += parameter.opts[:1] if isinstance(parameter, click.Option) else []
            if not getattr(parameter, "is_flag", False):
                good = PLAUSIBLE.get(parameter.name) or getattr(
                    parameter.type, "choices", ["1", "5"]
                )
                arguments.append(chance.choice([chance.choice(good), odd_text(chance, good)]))
    # No system passes on a null or half a surrogate pair. "\udcff" is a byte that is no UTF-8.
    return [
        each.replace("\0", "").replace("\ud800", "\udcff").replace("/", "") for each in arguments
    ]


@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in ENDLESS])
def test_a_command_works_or_says_why_not(zilla, casino, chance, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    play_at(casino, "vegas", 2)
    for _ in range(10):
        lines = [chance.choice([*WORDS, "5", "", odd_text(chance, WORDS)]) for _ in range(12)]
        arguments = command_line(chance, name)
        ended = zilla(*arguments, typed="\n".join(lines))
        assert ended.code == 0 or ended.err.count("\n") == 1, arguments
        assert "\x1b" not in ended.out + ended.err, arguments
