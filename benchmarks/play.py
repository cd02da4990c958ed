"""How quickly the game starts and answers, with nothing saved yet."""

import time
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks import measuring
from benchmarks.report import Figure
from tests.browser.driving import launch
from zilla import Action, Game, Rules, View

ROUNDS = 50_000


def figures() -> Iterator[Figure]:
    speed = measuring.typical(_rounds_a_second)
    yield Figure("Game at zilla, hitting to 17", speed, "rounds/s", at_least=20_000)
    yield from start_and_moves("")
    milliseconds, megabytes = measuring.moves("vegas", coached=True)
    yield Figure("a move while the coach works, 99th percentile", milliseconds, "ms", at_most=20)
    yield Figure("the server's peak memory, with the coach", megabytes, "MB", at_most=300)
    _, megabytes = measuring.moves("zilla", coached=True)
    yield Figure("the same at zilla", megabytes, "MB", at_most=80)


def start_and_moves(prefix: str) -> Iterator[Figure]:
    seconds = measuring.typical(measuring.terminal_first_screen)
    yield Figure(f"{prefix}first screen in the terminal", seconds, "s", at_most=0.4)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        seconds = measuring.typical(lambda: measuring.browser_first_screen(browser))
    yield Figure(f"{prefix}first screen in the browser", seconds, "s", at_most=1)
    milliseconds, megabytes = measuring.moves("zilla", coached=False)
    yield Figure(f"{prefix}a move, saved, 99th percentile", milliseconds, "ms", at_most=20)
    yield Figure(f"{prefix}the server's peak memory", megabytes, "MB", at_most=80)


def _rounds_a_second() -> float:
    def hit_to_17(view: View) -> Action:
        return Action.HIT if view.hand.value < 17 else Action.STAND

    game = Game(Rules(starting_balance=1_000_000), seed=1)
    start = time.perf_counter()
    for _ in range(ROUNDS):
        game.play_round(hit_to_17)
    return ROUNDS / (time.perf_counter() - start)
