"""The counting drill's questions, and what it says to an answer."""

import math
from collections.abc import Sequence

from zilla.coach.counting_drill import Grade, Tray, read_count
from zilla.core.cards import Card
from zilla.core.counting import hi_lo
from zilla.language.catalogue import Language


def run_verdict(words: Language, cards: Sequence[Card], answer: str) -> tuple[Grade, str]:
    count = hi_lo(cards)
    solution = words.say("counting.running_was", count=words.number(count, signed=True))
    return _verdict(words, "right" if read_count(answer) == count else "wrong", solution)


def tray_question(words: Language, tray: Tray) -> str:
    return words.say("counting.ask_true", count=words.number(tray.running_count, signed=True))


def tray_verdict(words: Language, tray: Tray, answer: str) -> tuple[Grade, str]:
    solution = words.say(
        "counting.true_was",
        count=words.number(tray.running_count, signed=True),
        decks=words.number(tray.decks_left, 1 if tray.half_decks % 2 else 0),
        true=words.number(tray.true_count, 1, signed=True),
        whole=words.number(math.floor(tray.true_count), signed=True),
    )
    return _verdict(words, tray.grade(read_count(answer)), solution)


def _verdict(words: Language, grade: Grade, solution: str) -> tuple[Grade, str]:
    return grade, f"{words.say(f'counting.{grade}')} {solution}"
