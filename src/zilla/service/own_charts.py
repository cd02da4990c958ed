"""The player's own chart at one table: changed cell by cell, read from a file, or as played."""

from collections import Counter, defaultdict
from contextlib import suppress

from zilla.core import records
from zilla.core.errors import IllegalError
from zilla.core.moves import Action, Moves
from zilla.core.rules import Rules
from zilla.odds import basic_strategy
from zilla.odds.cells import Cell, cell_of
from zilla.odds.chart import Chart, PartialChart
from zilla.odds.entries import Entry
from zilla.odds.probing import legal_moves_by_cell
from zilla.odds.strategies import as_chart
from zilla.service.casino import Casino
from zilla.service.cell_keys import cell_from, key_of
from zilla.service.tables import TableKey
from zilla.store import history, own_charts
from zilla.store.database import UNREADABLE

_ROUNDS_THAT_SHOW_HABITS = 2000

_Moves = Counter[tuple[Moves, Action]]  # how often each move was made, by what was legal


def choices_at(rules: Rules) -> dict[Cell, list[Entry]]:
    """The entries that mean something in each cell of this table."""
    plain = [entry for entry in Entry if entry is not Entry.SPLIT_OR_HIT]
    return {
        cell: [entry for entry in plain if legal.issuperset(entry.moves)]
        for cell, legal in legal_moves_by_cell(rules).items()
    }


class OwnChart:
    def __init__(self, casino: Casino, table: TableKey) -> None:
        self._database = casino.database
        found = casino.tables.find(table)
        self._id, self.rules = found.id, found.rules

    def load(self) -> Chart:
        """Basic strategy, if none is saved or it cannot be read."""
        saved = PartialChart({})
        with suppress(*UNREADABLE):
            entries = own_charts.load(self._database, self._id)
            saved = PartialChart({cell_from(key): entry for key, entry in entries.items()})
        return as_chart(self.rules, saved)

    def save(self, chart: Chart) -> Chart:
        """Returns it as this table plays it. Basic strategy is not kept, to follow new rules."""
        chart = as_chart(self.rules, chart)
        own = {} if chart == basic_strategy(self.rules) else chart
        own_charts.save(self._database, self._id, {key_of(cell): chart[cell] for cell in own})
        return chart

    def change(self, cell: Cell, entry: Entry) -> Chart:
        return self.save(self.load().replace({cell: entry}))

    def as_played(self) -> tuple[Chart, int]:
        """The entry that explains most moves in each cell that came up; and from how many moves."""
        made = self._moves_made()
        basic, choices = basic_strategy(self.rules), choices_at(self.rules)

        def habit(cell: Cell) -> Entry:
            def explained(entry: Entry) -> tuple[int, bool]:
                moves = made[cell].items()
                times = sum(n for (legal, move), n in moves if entry.choose(legal) is move)
                return times, entry is basic[cell]

            return max(choices[cell], key=explained)

        cells = made.keys() & choices.keys()
        if not cells:
            raise IllegalError("no_moves_yet", "You have not made a move at this table yet.")
        chart = PartialChart({cell: habit(cell) for cell in cells})
        return chart, sum(made[cell].total() for cell in cells)

    def _moves_made(self) -> dict[Cell, _Moves]:
        made: dict[Cell, _Moves] = defaultdict(Counter)
        for row in own_charts.latest_rounds(self._database, self._id, _ROUNDS_THAT_SHOW_HABITS):
            with suppress(*UNREADABLE):
                past = history.read_round(row)
                for _, view, move in records.decisions(past.rules, past.record, past.player):
                    if cell := cell_of(view):
                        made[cell][view.legal_actions, move] += 1
        return made
