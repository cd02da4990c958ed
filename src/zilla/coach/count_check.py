"""Practice as in a casino: when the player is asked for the count."""

import random

from zilla.core.view import View

_ROUNDS_PER_QUESTION = 4


def shuffle_is_next(view: View) -> bool:
    """Between rounds, if as many boxes are played again."""
    boxes = len(view.other_boxes) + bool(view.hand)
    return not view.in_round and view.rules.shuffle_due(view.cards_left, boxes)


def tray_share(view: View) -> float:
    """Of the whole shoe. The cards on the table are in it: the true count goes by those unseen."""
    return 1 - sum(view.unseen_counts) / view.rules.shoe_size


def asks_now(view: View) -> bool:
    """Once in each few rounds, at a round that she cannot foresee and a reload does not change."""
    if view.in_round or not view.dealer_cards or shuffle_is_next(view):
        return False
    stretch, place = divmod(view.round_number - 1, _ROUNDS_PER_QUESTION)
    return place == random.Random(f"{view.game_number} {stretch}").randrange(_ROUNDS_PER_QUESTION)
