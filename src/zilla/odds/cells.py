"""The cells of a strategy chart."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from zilla.core.cards import ACE, VALUES
from zilla.core.hand import ACE_DROP, BEST_TOTAL, Hand
from zilla.core.moves import Action
from zilla.core.rule_fields import Deal
from zilla.core.rules import Rules
from zilla.core.view import HandView, View

Kind = Literal["hard", "soft", "pair"]
KINDS: tuple[Kind, ...] = ("hard", "soft", "pair")

Row = tuple[Kind, int]
ROWS: tuple[Row, ...] = (
    *(("hard", total) for total in range(VALUES[0], BEST_TOTAL)),
    *(("soft", total) for total in range(ACE, BEST_TOTAL)),
    *(("pair", value) for value in VALUES),
)
# No two cards make these totals, so only a table that deals one card has them.
ONE_CARD_ROWS: tuple[Row, ...] = (("hard", 2), ("hard", 3), ("soft", ACE))


class Cell(NamedTuple):
    kind: Kind
    total: int  # for a pair, the value of one card
    up: int

    @property
    def row(self) -> Row:
        return self.kind, self.total

    @property
    def as_total(self) -> "Cell":
        """Where the hand goes when it is not taken as a pair."""
        if self.kind != "pair":
            return self
        if self.total == ACE:
            return Cell("soft", 2 * ACE - ACE_DROP, self.up)
        return Cell("hard", 2 * self.total, self.up)

    def __str__(self) -> str:
        up, card = value_name(self.up), value_name(self.total)
        hand = f"{card},{card}" if self.kind == "pair" else f"{self.kind} {self.total}"
        return f"{hand} v {up}"


def value_name(value: int) -> str:
    return "A" if value == ACE else str(value)


def cells_at(rules: Rules) -> tuple[Cell, ...]:
    """Every cell of this table's chart, in the order of printing."""
    return tuple(
        Cell(kind, total, up)
        for kind, total in ROWS
        if (kind != "pair" or rules.max_hands > 1)
        and ((kind, total) not in ONE_CARD_ROWS or rules.deal is Deal.ONE_CARD)
        for up in VALUES
    )


def hand_cell(hand: Hand | HandView, up: int, legal: Collection[Action]) -> Cell:
    """A pair that cannot be split goes by its total."""
    if Action.SPLIT in legal:
        return Cell("pair", hand[0].value, up)
    return Cell("soft" if hand.is_soft else "hard", hand.value, up)


def cell_of(view: View) -> Cell | None:
    """Where the hand in play is on the chart. None between rounds and when asked to insure."""
    if Action.STAND not in view.legal_actions:
        return None
    return hand_cell(view.hand, view.dealer_cards[0].value, view.legal_actions)
