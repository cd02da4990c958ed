"""The table as plain English text, for the library."""

from collections.abc import Iterable, Iterator

from zilla.core.view import HandView, View


def text_table(dealer: str, view: View, boxes: Iterable[tuple[str, View]]) -> str:
    """A line for the dealer, and one for each hand of each named box."""
    hands = (
        f"{_line(owner, hand)} {note}".rstrip()
        for player, box in boxes
        for owner, hand, note in box_hands(player, box)
    )
    return "\n".join([_line(dealer, view.dealer, view.hole_hidden), *hands])


def box_hands(player: str, view: View) -> Iterator[tuple[str, HandView, str]]:
    """Each hand, with its owner's name and its result or that it is in play."""
    split = len(view.hands) > 1
    for index, hand in enumerate(view.hands):
        note = ""
        if index < len(view.results):
            outcome, net = view.results[index]
            note = f"{outcome} {net:+}" if net else str(outcome)
        elif (split or view.other_boxes) and view.legal_actions and index == view.hand_index:
            note = "<- in play"
        yield f"{player} {index + 1}" if split else player, hand, note


def _line(owner: str, hand: HandView, hole_hidden: bool = False) -> str:
    if not hand.cards:
        return f"{owner}: no cards"
    cards = [card.rank + card.suit.symbol for card in hand.cards] + ["??"] * hole_hidden
    return f"{owner}: {' '.join(cards)} ({hand.totals})"
