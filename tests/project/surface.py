"""All that a program can rely on, as a set of facts. Run under a release, it prints its fixture."""

import inspect
import io
import json
from contextlib import redirect_stdout
from dataclasses import is_dataclass
from importlib import import_module
from unittest.mock import patch

from zilla.terminal.main import run
from zilla.terminal.usage import COMMANDS

PACKAGES = ("zilla", "zilla.odds", "zilla.simulation")
NEVER_IN_THE_MANUAL = ("zilla.Deck.make_up",)
REPORTS = (
    "tables",
    "history",
    "review",
    "odds 8,8 --up 9 --table vegas",
    "chart --table vegas",
    "simulate --rounds 2000 --seed 1",
    "simulate --rounds 2000 --seed 1 --bankroll 100 --sessions 20",
    "simulate --rounds 200000 --seed 1 --table vegas --count hi-lo --ramp 1:1,3:8",
)


def surface():
    facts = {*library(), *options(), *reports()}
    return {fact for fact in facts if not fact.startswith(NEVER_IN_THE_MANUAL)}


def library():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            yield from members(f"{package.__name__}.{name}", getattr(package, name))


def members(path, value):
    yield path
    if inspect.isclass(value):
        fields = value.__dataclass_fields__ if is_dataclass(value) else ()
        for name in {*dir(value), *fields} - {*dir(str), *dir(tuple), *dir(Exception)}:
            if not name.startswith("_"):
                yield from members(f"{path}.{name}", getattr(value, name, None))
        value = value.__init__
    if inspect.isfunction(value) or inspect.ismethod(value):
        for place, taken in enumerate(inspect.signature(value).parameters.values()):
            yield f"{path}({taken.name})"
            if taken.kind is taken.POSITIONAL_OR_KEYWORD:
                yield f"{path}({taken.name}) is argument {place}"
            if taken.default is not taken.empty:
                yield f"{path}({taken.name}) is optional"


def options():
    for name in COMMANDS:
        for option in import_module(f"zilla.terminal.commands.{name}").command.params:
            yield from (f"zilla {name} {flag}" for flag in option.opts)


def reports():
    printed("play --table classic --coach off", "5\nstand\n" * 30)
    for line in REPORTS:
        answer = json.loads(printed(f"{line} --json"))
        yield from (f"zilla {line} --json: {field}" for field in fields(answer))
    heading = printed("history --format csv").splitlines()[0].removeprefix("\ufeff")
    yield from (f"CSV column {n}: {name}" for n, name in enumerate(heading.split(",")))


def printed(line, typed=""):
    out = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with redirect_stdout(out), patch("sys.stdin", io.StringIO(typed)):
        assert run(line.split()) == 0, line
    return out.buffer.getvalue().decode()


def fields(value, path=""):
    """Each field of an answer with its type, as in "frame.hands[].cents:number"."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from fields(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from fields(inner, path + "[]")
    elif value is not None:
        yield path + ":" + {str: "text", bool: "switch"}.get(type(value), "number")


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
