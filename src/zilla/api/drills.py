"""The strategy drill."""

from typing import TYPE_CHECKING

from zilla.api import frames, hints
from zilla.api.routes import Answer, AtTable, Call, Number, TableKey, route
from zilla.core.cards import Card, parse_cards
from zilla.core.moves import Action
from zilla.odds.cells import Kind
from zilla.service.cell_keys import key_of

if TYPE_CHECKING:
    from zilla.service.drills import StrategyDrill


class QuestionRequest(AtTable):
    kinds: list[Kind]


class DrillAnswer(AtTable):
    number: Number
    cards: str
    upcard: str
    action: Action


class DrillQuestion(Answer):
    number: int
    source: str
    print: frames.FeltPrint
    frame: frames.Frame
    moves: list[frames.Move]
    mastery: dict[str, str]  # by the key of the cell


class DrillFeedback(hints.Feedback):
    mastery: dict[str, str]


@route("drill/question")
def question(call: Call, request: QuestionRequest) -> DrillQuestion:
    drill = _drill(call, request.table)
    asked = drill.question(request.kinds)
    return DrillQuestion(
        number=asked.number,
        source=call.words.say(f"drill.source.{asked.source}"),
        print=frames.felt_print(call.words, asked.view.rules),
        frame=frames.frame(call.words, asked.view),
        moves=frames.moves(call.words, asked.view),
        mastery=_mastery(drill),
    )


@route("drill/answer")
def answer(call: Call, request: DrillAnswer) -> DrillFeedback:
    drill = _drill(call, request.table)
    hand = parse_cards(request.cards), Card.parse(request.upcard)
    shown = hints.feedback(call.words, drill.answer(request.number, *hand, request.action))
    return DrillFeedback(shown.grade, shown.line, shown.hint, _mastery(drill))


def _drill(call: Call, table: TableKey) -> "StrategyDrill":
    from zilla.service.drills import StrategyDrill

    return StrategyDrill(call.casino, table)


def _mastery(drill: "StrategyDrill") -> dict[str, str]:
    return {key_of(cell): level for cell, level in drill.mastery().items()}
