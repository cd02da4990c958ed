"""A full table of people on their own screens, each with a held request, as the page has it."""

import json
import re
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from statistics import median, quantiles

from benchmarks import measuring
from benchmarks.report import Figure
from tests.support import Screen, sharing

COMMANDS = 400
GUESTS = 7  # six have a box beside the host's, and one watches
_AT = {"table": "vegas"}
_PAUSE_SECONDS = 0.03  # quicker than any person, and under the limit on requests


def figures() -> Iterator[Figure]:
    with sharing("--table", "vegas") as server:
        screens = [Screen(server.url), *(_guest(server.link, number) for number in range(GUESTS))]
        heard = _Heard(len(screens))
        for number, screen in enumerate(screens):
            watcher = _copy_of(screen, server.link if number else server.url, number)
            threading.Thread(target=heard.follow, args=(watcher, number), daemon=True).start()
        times = [_one_command(screens, heard, hint=turn % 10 == 0) for turn in range(COMMANDS)]
        screens[1].api("scoreboard", **_AT)
        megabytes = measuring.peak_megabytes(server.pid)
    yield Figure("seven guests: a move reaches every screen, median", 1000 * median(times), "ms")
    yield Figure("the same, 99th percentile", 1000 * quantiles(times, n=100)[-1], "ms", at_most=50)
    yield Figure("the server's peak memory, with hints", megabytes, "MB", at_most=150)


class _Heard:
    """Each screen's latest state, and when it came.

    Phones decode their answers side by side. Here they share a core, so that is left for later.
    """

    def __init__(self, screens: int) -> None:
        self.latest = 0.0
        self._answers = [""] * screens
        self._revisions = [0] * screens
        self._changed = threading.Condition()

    def follow(self, screen: Screen, number: int) -> None:
        with suppress(OSError, HTTPException):  # the server has been stopped
            while True:
                answer = screen.text("watch", **_AT, revision=self._revisions[number])
                if revision := _revision(answer):
                    with self._changed:
                        self._answers[number], self._revisions[number] = answer, revision
                        self.latest = time.perf_counter()
                        self._changed.notify_all()

    def wait_for(self, revision: int) -> None:
        with self._changed:
            self._changed.wait_for(lambda: min(self._revisions) >= revision)

    def states(self) -> list[dict]:
        self.wait_for(1)
        return [json.loads(answer)["state"] for answer in self._answers]


def _revision(answer: str) -> int:
    found = re.search(r'"revision":(\d+)', answer)
    return int(found[1]) if found else 0


def _guest(link: str, number: int) -> Screen:
    screen = Screen(link, source=(f"127.0.0.{number + 2}", 0))
    screen.api("boxes/join", **_AT, name=f"Guest {number}")
    return screen


def _copy_of(screen: Screen, url: str, number: int) -> Screen:
    return Screen(url, screen.cookie, (f"127.0.0.{number + 1}", 0))


def _one_command(screens: list[Screen], heard: _Heard, hint: bool) -> float:
    for screen, state in zip(screens, heard.states(), strict=True):
        at = _AT | {"revision": state["revision"]}
        moves = [move["action"] for move in state["moves"] if move["live"]]
        commands = [command for command in state["commands"] if command in ("next", "deposit")]
        if moves or commands:
            screen.connection.close()  # the server drops one that has been idle
            if moves and hint:
                screen.api("advice", **at, hint=True)
            time.sleep(_PAUSE_SECONDS)
            start = time.perf_counter()
            if moves:
                answer = screen.text("move", **at, action=moves[state["revision"] % len(moves)])
            else:
                answer = screen.text("command", **at, command=commands[0])
            heard.wait_for(_revision(answer))
            return heard.latest - start
    raise AssertionError("Nobody can play.")
