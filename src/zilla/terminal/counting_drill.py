"""The counting drill in the terminal."""

import time
from collections.abc import Callable
from functools import partial

from rich.console import Group
from rich.live import Live
from rich.padding import Padding
from rich.text import Text

from zilla.coach.counting_drill import TRAY_DECKS, Grade, Tray, card_run, random_tray
from zilla.core.cards import Card
from zilla.core.errors import ZillaError
from zilla.language import drilling
from zilla.terminal import cards, keyboard
from zilla.terminal.output import Output
from zilla.terminal.vocabulary import command_for, word_for


def drill_counting(out: Output, length: int, seconds: float) -> None:
    """A run of cards, then a tray, and so on. Raises EOFError when the player quits."""
    words = out.words
    out.show(out.say("counting.title", "bold"), out.say("counting.intro"))
    score = Score(out)
    while True:
        out.show("", out.say("terminal.ready", quit=word_for(words, "quit")))
        _answer()
        run = card_run(length)
        _flash(out, run, seconds)
        score.ask(words.say("counting.ask_running"), partial(drilling.run_verdict, words, run))
        tray = random_tray()
        out.show("", out.say("counting.tray", "dim"), *_tray_picture(out, tray))
        score.ask(drilling.tray_question(words, tray), partial(drilling.tray_verdict, words, tray))


def _flash(out: Output, run: list[Card], seconds: float) -> None:
    if not keyboard.is_interactive():
        out.show(cards.in_line(out, run))
        return
    live = Live(console=out.console, auto_refresh=False, transient=True)
    with keyboard.single_keys(), live:  # whatever is typed meanwhile is dropped
        for index, card in enumerate(run):
            picture = Group(*cards.fan(out, [card], cards.HEIGHTS[0], out.console.width))
            # Two equal cards in a row must look like two.
            live.update(Padding(picture, (0, 2 + 3 * (index % 2))), refresh=True)
            time.sleep(seconds)


def _tray_picture(out: Output, tray: Tray) -> list[Text]:
    """On its side, as long as the whole shoe, with a notch for each deck."""
    per_deck = 6
    pile = "█" * round(tray.share_dealt * TRAY_DECKS * per_deck)
    notches = "│".join(["─" * (per_deck - 1)] * TRAY_DECKS)
    return [out.text(f"│{pile:<{TRAY_DECKS * per_deck}}│"), out.text(f"╰{notches}─╯", "dim")]


class Score:
    """Each question is answered once. Only what cannot be read is asked again."""

    def __init__(self, out: Output) -> None:
        self._out = out
        self._right = self._asked = 0

    def ask(self, question: str, judge: Callable[[str], tuple[Grade, str]]) -> None:
        while True:
            self._out.show(question)
            try:
                return self.note(*judge(_answer()))
            except ZillaError as refusal:
                self._out.show(self._out.words.error(refusal))

    def note(self, grade: Grade, line: str) -> None:
        out = self._out
        self._right, self._asked = self._right + (grade != "wrong"), self._asked + 1
        out.show(out.text(line, {"right": "green", "close": "yellow", "wrong": "red"}[grade]))
        out.show(out.say("drill.score", "dim", right=self._right, count=self._asked))


def _answer() -> str:
    line = keyboard.read_line()
    if command_for(line) == "quit":
        raise EOFError
    return line
