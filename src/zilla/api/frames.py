"""The table as the page draws it, with every total and amount already written out."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from zilla.api import movements
from zilla.api.routes import Answer, Call
from zilla.core import cards as core_cards
from zilla.core import records
from zilla.core.betting import largest_bet
from zilla.core.money import ZERO, to_cents
from zilla.core.moves import INSURANCE_MOVES, Action, moves_at
from zilla.core.rules import Rules
from zilla.core.view import View
from zilla.language import highlights, narration, notices, rules_text
from zilla.language.catalogue import Language
from zilla.service.games import Command, Update, usual_bet

Tone = Literal["good", "bad", "even"]


class Card(Answer):
    code: str
    name: str


class FeltPrint(Answer):
    lines: list[str]
    limits: str


class Move(Answer):
    action: Action
    label: str
    live: bool
    reason: str


class DealerHand(Answer):
    cards: list[Card | None]  # None is face down
    total: str
    bust: bool


class Hand(Answer):
    cards: list[Card]
    total: str
    bust: bool
    stake: str
    cents: int
    active: bool
    outcome: str
    net: str
    tone: Tone
    effect: highlights.Effect


class Frame(Answer):
    """The table at one moment."""

    dealer: DealerHand
    hands: list[Hand]
    insurance: str
    result: str
    tone: Tone
    effect: highlights.Effect
    headline: str
    question: str
    notes: list[str]
    balance: str
    bet: str
    profit: str
    profit_tone: Tone
    game: str
    round: str
    cards_left: int
    discards: float  # their share of the whole shoe
    count: str


class Step(Answer):
    """An event, and the table after it."""

    kind: str
    hand: int | None  # who gets the card or the chips; None is the dealer
    cents: int  # the chips that are put up, won, or if below zero lost
    say: str
    announce: str  # shown while the step is played
    lasting: str  # and after it
    frame: Frame


class Betting(Answer):
    """In cents."""

    usual: int
    most: int


class TableState(Answer):
    table: str
    title: str
    revision: int
    stale: bool
    moved: bool  # whether it answers a move
    print: FeltPrint
    frame: Frame
    opening: Step | None  # comes before the steps of a game that deals at once
    steps: list[Step]
    welcome: str
    newcomer: bool
    moves: list[Move]
    commands: list[Command]
    betting: Betting | None  # None at a fixed bet
    deposit: str | None
    notices: list[str]


def table_state(call: Call, update: Update) -> TableState:
    words, view = call.words, update.view
    return TableState(
        table=update.table.name,
        title=words.table_title(update.table.name),
        revision=update.revision,
        stale=update.stale,
        moved=update.moved,
        print=felt_print(words, view.rules),
        frame=frame(words, view),
        opening=_opening(words, update),
        welcome=highlights.welcome(words, view),
        newcomer=view.game_number == 1,
        steps=[step(words, each) for each in update.steps],
        moves=moves(words, view),
        commands=list(update.commands),
        betting=_betting(view),
        deposit=narration.deposit_label(words, view.rules) if view.rules.deposit else None,
        notices=notices.standing_notices(words, call.casino, update),
    )


def felt_print(words: Language, rules: Rules) -> FeltPrint:
    return FeltPrint(rules_text.felt_lines(words, rules), rules_text.felt_limits(words, rules))


def step(words: Language, happened: records.Step) -> Step:
    event = happened.event
    return Step(
        kind=type(event).__name__,
        hand=movements.hand_concerned(event),
        cents=to_cents(movements.chips_moved(happened)),
        say=narration.narrate(words, happened),
        announce=narration.announcement(words, happened),
        lasting=narration.lasting_announcement(words, happened),
        frame=frame(words, happened.view),
    )


def frame(words: Language, view: View) -> Frame:
    insured = view.insurance and view.insurance_net is None
    return Frame(
        dealer=DealerHand(
            cards=[*cards(words, view.dealer_cards), *[None] * view.hole_hidden],
            total=narration.total(words, view.dealer),
            bust=view.dealer.is_bust,
        ),
        hands=[_hand(words, view, index) for index in range(len(view.hands))],
        insurance=words.money(view.insurance) if insured else "",
        result=narration.result(words, view),
        tone=tone(view.net),
        effect=highlights.round_effect(view),
        headline=highlights.headline(words, view),
        discards=movements.discarded_share(view),
        question=narration.question(words, view),
        notes=narration.notes(words, view),
        balance=words.money(view.balance),
        bet=words.money(view.at_stake),
        profit=words.money(view.profit, signed=True),
        profit_tone=tone(view.profit),
        game=words.number(view.game_number),
        round=words.number(view.round_number),
        cards_left=view.cards_left,
        count=narration.count(words, view),
    )


def moves(words: Language, view: View) -> list[Move]:
    """A button for each move that the table knows, so that none jumps about between hands."""
    asking = Action.INSURE in view.legal_actions
    return [
        Move(
            action=move,
            label=narration.move_label(words, view, move),
            live=move in view.legal_actions,
            reason=narration.lacking_money(words, view) if move in view.unaffordable else "",
        )
        for move in (INSURANCE_MOVES if asking else moves_at(view.rules))
    ]


def cards(words: Language, shown: Iterable[core_cards.Card]) -> list[Card]:
    return [Card(card.code, card.name(words.code)) for card in shown]


def tone(amount: Decimal | float) -> Tone:
    return "good" if amount > 0 else "bad" if amount < 0 else "even"


def _hand(words: Language, view: View, index: int) -> Hand:
    hand = view.hands[index]
    settled = index < len(view.results)
    return Hand(
        cards=cards(words, hand.cards),
        total=narration.total(words, hand),
        bust=hand.is_bust,
        stake=words.money(hand.stake) if hand.stake else "",
        cents=to_cents(hand.stake),
        active=view.in_round and index == view.hand_index and bool(view.legal_actions),
        effect=highlights.hand_effect(view, index),
        outcome=narration.hand_outcome(words, view, index),
        net=words.money(view.results[index][1], signed=True) if settled else "",
        tone=tone(view.results[index][1] if settled else -hand.is_bust),
    )


def _opening(words: Language, update: Update) -> Step | None:
    """The table before a game's first bet has left the balance."""
    if not update.steps or update.moved:
        return None
    view = update.steps[0].view
    if view.round_number > 1 or not view.rules.fixed_bet:
        return None
    balance = view.rules.starting_balance
    line = words.say("welcome.opening", balance=balance, bet=view.rules.min_bet)
    before = view._replace(balance=balance, hands=(replace(view.hand, stake=ZERO),))
    return Step("GameBegan", None, 0, line, line, line, frame(words, before))


def _betting(view: View) -> Betting | None:
    if view.rules.fixed_bet:
        return None
    return Betting(to_cents(usual_bet(view)), to_cents(largest_bet(view.rules, view.balance)))
