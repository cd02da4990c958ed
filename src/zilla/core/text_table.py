"""The table as plain English text, for the library."""

from collections.abc import Iterable, Iterator

from zilla.core.view import HandView, View


def text_table(dealer: str, view: View, boxes: Iterable[tuple[str, View]]) -> str:
    """A line for the dealer, and one for each hand of each named box."""
    hands = (line for player, box in boxes for line in _box_lines(player, box))
    return "\n".join([_line(dealer, view.dealer, view.hole_hidden), *hands])


def _box_lines(player: str, view: View) -> Iterator[str]:
    for index, hand in enumerate(view.hands):
        split = len(view.hands) > 1
        line = _line(f"{player} {index + 1}" if split else player, hand)
        if index < len(view.results):
            outcome, net = view.results[index]
            line += f" {outcome} {net:+}" if net else f" {outcome}"
        elif (split or view.other_boxes) and view.legal_actions and index == view.hand_index:
            line += " <- in play"
        yield line


def _line(owner: str, hand: HandView, hole_hidden: bool = False) -> str:
    if not hand.cards:
        return f"{owner}: no cards"
    cards = [card.rank + card.suit.symbol for card in hand.cards] + ["??"] * hole_hidden
    return f"{owner}: {' '.join(cards)} ({hand.totals})"
