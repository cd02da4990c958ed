"""A view that tells when a strategy reads something that a chart does not know."""

from collections.abc import Callable
from typing import Any

from zilla.core.errors import IllegalError
from zilla.core.view import View

_SHOE = ("unseen_counts", "unseen_red_sevens", "other_boxes")
_MONEY = ("balance", "bet", "profit")
_NUMBERS = ("game_number", "round_number", "box")


def watched(view: View, tell: Callable[[str], None]) -> View:
    """The same view. It, and every `_replace` of it, names such a field when that is read."""

    def telling(name: str) -> property:
        def read(view: View) -> Any:
            tell(name)
            return view[View._fields.index(name)]

        return property(read)

    fields = {name: telling(name) for name in (*_SHOE, *_MONEY, *_NUMBERS)}
    watching: View = type("View", (View,), fields)(*view)
    return watching


def looked_at(name: str) -> IllegalError:
    if name in _SHOE:
        return IllegalError(
            "strategy_sees_shoe",
            "A chart cannot hold this strategy: it looks at the shoe or at other boxes.",
        )
    if name in _MONEY:
        return IllegalError(
            "strategy_sees_money",
            "A chart cannot hold this strategy: it looks at money. "
            "What can be paid is in legal_actions.",
        )
    return IllegalError(
        "strategy_sees_rounds",
        "A chart cannot hold this strategy: it looks at the number of the round, game or box.",
    )
