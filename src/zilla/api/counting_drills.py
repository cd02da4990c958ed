"""The counting drills."""

from zilla.api import frames
from zilla.api.routes import Answer, Call, Number, Request, route
from zilla.coach import counting_drill
from zilla.core.cards import parse_cards
from zilla.language import drilling


class RunRequest(Request):
    length: Number


class RunAnswer(Request):
    cards: str
    answer: str


class TrayAnswer(Request):
    half_decks: int
    running_count: int
    answer: str


class CardRun(Answer):
    cards: list[frames.Card]


class Tray(Answer):
    half_decks: int
    running_count: int
    share: float
    decks: int
    question: str
    description: str


class CountVerdict(Answer):
    right: bool  # close is right too
    grade: counting_drill.Grade
    line: str

    @classmethod
    def of(cls, grade: counting_drill.Grade, line: str) -> "CountVerdict":
        return cls(grade != "wrong", grade, line)


@route("count/run")
def run(call: Call, request: RunRequest) -> CardRun:
    return CardRun(frames.cards(call.words, counting_drill.card_run(request.length)))


@route("count/run/answer")
def run_answer(call: Call, request: RunAnswer) -> CountVerdict:
    return CountVerdict.of(
        *drilling.run_verdict(call.words, parse_cards(request.cards), request.answer)
    )


@route("count/tray")
def tray(call: Call, request: Request) -> Tray:
    words, asked = call.words, counting_drill.random_tray()
    return Tray(
        half_decks=asked.half_decks,
        running_count=asked.running_count,
        share=asked.share_dealt,
        decks=counting_drill.TRAY_DECKS,
        question=drilling.tray_question(words, asked),
        description=words.say("counting.tray_seen", share=words.percent(asked.share_dealt)),
    )


@route("count/tray/answer")
def tray_answer(call: Call, request: TrayAnswer) -> CountVerdict:
    asked = counting_drill.Tray(request.half_decks, request.running_count)
    return CountVerdict.of(*drilling.tray_verdict(call.words, asked, request.answer))
