"""The table as a notebook draws it, in English, for the library."""

from collections.abc import Iterable, Iterator
from html import escape

from zilla.core.text_table import box_hands
from zilla.core.view import HandView, View

_FELT = "display:inline-block;padding:8px 14px;border-radius:12px;background:#0f6142;color:#fff"
_CARD = (
    "display:inline-block;min-width:2.2em;margin:3px 2px;padding:.7em 0;border-radius:5px;"
    "border:1px solid #fff;text-align:center;font-weight:bold"
)
_FACE_DOWN = f'<span style="{_CARD};background:#9c2b22;color:#fff" title="face down">?</span>'


def html_table(dealer: str, view: View, boxes: Iterable[tuple[str, View]]) -> str:
    hands = (_line(*hand) for player, box in boxes for hand in box_hands(player, box))
    lines = [_line(dealer, view.dealer, "", view.hole_hidden), *hands]
    return f'<div style="{_FELT}">{"".join(lines)}</div>'


def _line(owner: str, hand: HandView, note: str, hole_hidden: bool = False) -> str:
    cards = "".join(_cards(hand)) + _FACE_DOWN * hole_hidden
    said = f"{hand.totals} {note}" if hand.cards else "no cards"
    name = f'<span style="display:inline-block;min-width:8em">{escape(str(owner))}</span>'
    return f"<div>{name} {cards} {escape(said)}</div>"


def _cards(hand: HandView) -> Iterator[str]:
    for card in hand.cards:
        style = f"{_CARD};background:#f7f3e8;color:{'#b3191f' if card.is_red else '#17150f'}"
        yield f'<span style="{style}" title="{card}">{card.rank}{card.suit.symbol}</span>'
