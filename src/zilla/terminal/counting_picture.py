"""A count, its indices and the discard tray in the terminal."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rich.console import RenderableType
from rich.text import Text

from zilla.coach.count_check import tray_share
from zilla.coach.plan import Plan
from zilla.core.counting import CountSystem
from zilla.core.rules import Rules
from zilla.core.view import View
from zilla.language import counting, table_count
from zilla.odds.indices import Indices
from zilla.terminal.output import Output
from zilla.terminal.progress import progress_bar

Result = TypeVar("Result")

_TRAY_WIDTH = 36


class Counted(NamedTuple):
    """How the count is shown at the table."""

    setting: str
    plan: Plan | None

    def lines(self, out: Output, view: View) -> list[Text]:
        """The tray in place of the number of cards left, and word of a shuffle."""
        lines = []
        if self.setting == "ask":
            pile, notches = tray_picture(out, tray_share(view), view.rules.decks)
            lines += [out.say("counting.tray", "dim"), pile, notches]
        note = table_count.shuffle_note(out.words, view, self.plan)
        return lines + [out.text(note, "yellow")] * bool(note)


def worked_out(out: Output, step: Callable[[], Result | float]) -> Result:
    """Takes steps, each of which gives the share that is done, until one gives the result."""
    result = step()
    if isinstance(result, float):
        with progress_bar(out) as report:
            while isinstance(result, float):
                report(out.words.say("plan.working"), result)
                result = step()
    return result


def count(out: Output, system: CountSystem, rules: Rules) -> list[RenderableType]:
    cards, tags = zip(*counting.tags(out.words, system), strict=True)
    grid = out.grid([tags], "r" * len(tags), cards)
    return [grid, counting.how_to_count(out.words, system, rules.decks)]


def index_list(
    out: Output, indices: Indices, system: CountSystem, rules: Rules
) -> list[RenderableType]:
    words = out.words
    rows = [
        (hand, at, words.say(f"move.{above}"), words.say(f"move.{below}"), gain)
        for hand, at, above, below, gain in counting.index_rows(words, indices, rules)
    ]
    columns = ("hand", "at", "above", "below", "gain")
    heading = [words.say(f"plan.column.{name}") for name in columns]
    listed: list[RenderableType] = [out.grid(rows, "lrllr", heading), ""] if rows else []
    return [*listed, *counting.index_notes(words, indices, system, rules)]


def tray_picture(out: Output, share: float, decks: int) -> list[Text]:
    """On its side, as long as the whole shoe, with a notch for each deck."""
    per_deck = _TRAY_WIDTH // decks
    pile = "█" * round(share * decks * per_deck)
    notches = "│".join(["─" * (per_deck - 1)] * decks)
    return [out.text(f"│{pile:<{decks * per_deck}}│"), out.text(f"╰{notches}─╯", "dim")]
