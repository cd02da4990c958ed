"""The question for the count, in practice as in a casino."""

from zilla.api.counting_drills import CountVerdict
from zilla.api.routes import AtTable, Call, Number, route
from zilla.core.errors import IllegalError
from zilla.language import table_count
from zilla.service.round_plans import plan_at_table


class CountAnswer(AtTable):
    """After this round. Guests may bet meanwhile, as that moves no card."""

    game: Number
    round: Number
    answer: str


@route("count/check")
def check(call: Call, request: CountAnswer) -> CountVerdict:
    update = call.casino.game_at(request.table).look(call.player)
    asked = request.game, request.round
    if update is None or (update.view.game_number, update.view.round_number) != asked:
        raise IllegalError("count_moved_on", "The game has moved on since this was asked.")
    plan = plan_at_table(call.casino, update, call.player)
    return CountVerdict.of(table_count.check(call.words, update.view, plan, request.answer))
