"""The coach at the table. It runs beside the game, so play never waits for it."""

from dataclasses import dataclass

from zilla.coach.bet_grading import BetVerdict, judge_bets
from zilla.coach.grading import Verdict, judge
from zilla.coach.hints import Hint, hint_for
from zilla.core import records
from zilla.service.games import LiveGame
from zilla.service.round_plans import plan_of_round
from zilla.store.failures import StorageError
from zilla.store.schema import OWNER


@dataclass(frozen=True, slots=True)
class Advice:
    revision: int
    mistake: Verdict | None = None  # the latest in the round that is on the table
    hint: Hint | None = None
    bet: BetVerdict | None = None  # a bet of that round that was off the plan's ramp


def advise(game: LiveGame, revision: int, *, with_hint: bool, by: int = OWNER) -> Advice:
    """Advice for that revision of the game. It is empty if the game has moved on."""
    position = game.round_at(revision, by)
    if position is None:
        return Advice(revision)
    view, record = position[0].view, position[1]
    plan = plan_of_round(game, view) if by == OWNER else None
    decisions = records.decisions(view.rules, record, view.player)
    verdicts = [judge(each.view, each.move, plan) for each in decisions]
    mistake = next((verdict for verdict in reversed(verdicts) if verdict.is_mistake), None)
    bets = judge_bets(plan, view.rules, record, view.player) if plan else []
    wrong_bet = next((bet for bet in bets if bet.is_mistake), None)
    hint = hint_for(view, plan) if with_hint and view.legal_actions else None
    hinted = hint and count_as_hinted(game, revision, by)
    return Advice(revision, mistake, hint if hinted else None, wrong_bet)


def count_as_hinted(game: LiveGame, revision: int, by: int = OWNER) -> bool:
    """False if the hand has moved on. A full disk is no reason to hold a hint back."""
    try:
        return game.note_hint(revision, by)
    except StorageError:
        return game.round_at(revision, by) is not None
