"""A table with several boxes, as the page draws it: every box's hands, and who sits where."""

from collections.abc import Mapping, Sequence

from zilla.api import frames
from zilla.api.routes import Answer
from zilla.core import records
from zilla.core.box import BOXES
from zilla.core.money import to_cents
from zilla.core.view import View
from zilla.language import company as wording
from zilla.language.catalogue import Language
from zilla.service import updates
from zilla.service.boxes import MOST_BOXES, PlayerKind, Style
from zilla.service.casino import OWNER


class Occupant(Answer):
    player: int
    kind: PlayerKind
    style: Style | None
    name: str
    mine: bool  # played from this screen
    may_take_more: bool
    balance: str
    status: str  # the bet on the next round, once it is placed
    cents: int
    awaited: bool


class Place(Answer):
    """One of the seven boxes, and whose it is from the next round on."""

    box: int
    occupant: Occupant | None


class Company(Answer):
    places: list[Place]
    prompt: str  # whose turn or bet it is
    next_box: int | None  # this screen's box whose bet the command "next" places
    patience: float | None  # seconds until the host may go on without those awaited
    hints: bool
    has_guests: bool
    has_scores: bool
    seated: bool  # false for a guest who has no box


def company(words: Language, update: updates.Update) -> Company | None:
    present = update.company
    if present is None:
        return None
    by_box = {box: seat for seat in present.seats for box in seat.boxes}
    return Company(
        places=[
            Place(box, _occupant(words, present, by_box[box], box) if box in by_box else None)
            for box in BOXES
        ],
        prompt=wording.prompt(words, present, update.view),
        next_box=present.next_box,
        patience=present.patience,
        hints=present.hints,
        has_guests=any(seat.kind == "guest" for seat in present.seats),
        has_scores=present.has_evening,
        seated=any(seat.player in present.roster.mine for seat in present.seats),
    )


class Painter:
    """Draws one screen's frames. Between steps most boxes stay as they are, and are drawn once."""

    def __init__(self, words: Language, roster: updates.Roster) -> None:
        self._words = words
        self._roster = roster
        self._drawn: dict[int, tuple[object, frames.BoxFrame]] = {}

    def frame(self, views: Mapping[int, View], own: View) -> frames.Frame:
        return self._with_boxes(frames.frame(self._words, own), views, own)

    def steps(self, steps: Sequence[records.Step], onlooker: View) -> list[frames.Step]:
        own_views = updates.own_views(steps, self._roster.mine, onlooker)
        return [self._step(step, own) for step, own in zip(steps, own_views, strict=True)]

    def _step(self, step: records.Step, own: View) -> frames.Step:
        words, roster = self._words, self._roster
        said = wording.narrate(words, roster, step, own)
        announced = wording.announcements(words, roster, step, own)
        return frames.worded_step(step, said, *announced, self.frame(step.views, own))

    def _with_boxes(
        self, frame: frames.Frame, views: Mapping[int, View], own: View
    ) -> frames.Frame:
        words, roster = self._words, self._roster
        frame.boxes = tuple(map(self._box, views.values()))
        frame.box = own.box if own.bet else None
        frame.result = wording.result(words, roster, views, own)
        frame.tone = frames.tone(wording.net_of(views, roster.mine))
        frame.bet = words.money(wording.at_stake(views, own.player))
        if sum(box.mine for box in frame.boxes) != 1 or own.void:
            frame.headline, frame.effect = "", ""
        if not own.bet:
            frame.notes = []
        if own.is_broke and OWNER not in roster.mine:
            frame.question = ""  # it offers a new game; the prompt tells a guest what is left
        return frame

    def _box(self, view: View) -> frames.BoxFrame:
        state = (
            view.player,
            view.hands,
            view.hand_index,
            view.results,
            view.insurance,
            view.insurance_net,
            view.legal_actions,
            view.in_round,
        )
        drawn = self._drawn.get(view.box)
        if drawn is None or drawn[0] != state:
            name = wording.player_name(self._words, self._roster, view.player)
            mine = view.player in self._roster.mine
            drawn = self._drawn[view.box] = state, frames.box_frame(self._words, view, name, mine)
        return drawn[1]


def _occupant(
    words: Language, present: updates.Company, seat: updates.SeatView, box: int
) -> Occupant:
    bet, mine = seat.bets.get(box), seat.player in present.roster.mine
    return Occupant(
        player=seat.player,
        kind=seat.kind,
        style=seat.style,
        name=wording.player_name(words, present.roster, seat.player),
        mine=mine,
        may_take_more=mine and len(seat.boxes) < MOST_BOXES,
        balance="" if seat.style else words.money(seat.balance),
        status="" if bet is None else words.money(bet) if bet else words.say("company.sits_out"),
        cents=to_cents(bet) if bet else 0,
        awaited=seat.player in present.waiting_for,
    )
