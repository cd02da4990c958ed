"""A past round, move by move, with the worth of each."""

from contextlib import suppress

from zilla.language import narration
from zilla.service.drills import feedback_on
from zilla.service.history import Replay
from zilla.terminal import cards, hint_picture, table_picture
from zilla.terminal.asking import ask_move
from zilla.terminal.output import Output


def show_replay(out: Output, replay: Replay, try_again: bool) -> None:
    """With `try_again`, each decision is asked before its answer is shown."""
    past = replay.round
    where = {"table": out.words.table_title(past.table), "game": past.game, "round": past.round}
    out.show(out.say("history.replay_title", "bold", **where))
    with suppress(EOFError):
        for number, steps in enumerate(replay.stages):
            view = steps[-1].view
            told = (narration.lasting_announcement(out.words, step) for step in steps)
            out.show("", *table_picture.hands(out, view, cards.HEIGHTS[1]))
            out.show(*table_picture.messages(out, view, told))
            if view.legal_actions:
                made = replay.decision(number)[1]
                answer = feedback_on(view, ask_move(out, view) if try_again else made)
                out.show(out.say("review.played", "bold", move=made))
                out.show(*hint_picture.feedback(out, answer))
