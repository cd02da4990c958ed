"""Grading past rounds when they are first needed, and the review made from the grades."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from zilla.coach.baseline import edge_and_variance
from zilla.coach.review import GradedRounds, PlanRecord, Review, real_and_expected, review_of
from zilla.core.rules import plays_alike
from zilla.service.casino import OWNER, Casino
from zilla.service.plots import thinned
from zilla.service.round_grading import graded
from zilla.service.tables import NamedTable, TableKey
from zilla.store import formats, grades, plan_grades
from zilla.store.database import UNREADABLE
from zilla.store.failures import StorageError
from zilla.store.grades import CellMistakes, Mistake
from zilla.store.history import Scope
from zilla.store.plan_grades import BetMistake

__all__ = ["BetMistake", "CellMistakes", "Mistake", "Report", "Reviewer"]

_BATCH = 100
_COSTLIEST = 10
_COSTLIEST_BETS = 5
_MOST_UNREADABLE_NAMED = 20
_SECONDS_TO_GRADE_AGAIN = 2

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Report:
    review: Review
    one_game: bool  # the plot shows its balance; across games it shows the running result
    real: list[tuple[int, float]]
    expected: list[tuple[int, float]]
    costliest: list[Mistake]
    chart_table: NamedTable | None  # the table of the costliest cell
    cells: list[CellMistakes]  # at that table, under the rules that it has now
    unreadable: list[int]  # entries whose moves could not be judged
    bet_mistakes: list[BetMistake]  # the costliest


class Reviewer:
    def __init__(
        self,
        casino: Casino,
        table: TableKey | None,
        current_game: bool = False,
        *,
        player: int = OWNER,
        after: int = 0,
    ) -> None:
        self._database = casino.database
        self._tables = casino.tables
        table_id = None if table is None else casino.tables.find_played(table).id
        self._scope = Scope(table_id, current_game, player, after)

    def ungraded(self) -> int:
        return grades.count_ungraded(self._database, self._scope)

    def grade(self) -> Iterator[int]:
        """Grade what has no grade yet. Yields the size of each batch once it is saved."""
        scope = self._scope
        if not self.ungraded():  # counting is much quicker than searching in vain
            return
        while rows := grades.ungraded(self._database, scope, _BATCH):
            batch = [graded(row) for row in rows]
            with self._database.transaction():
                for grade in batch:
                    grades.save(self._database, grade)
            scope = replace(scope, after=batch[-1].entry)
            yield len(batch)

    def grade_for(self, seconds: float) -> int:
        """Grade for about that long, and return how many rounds are left."""
        deadline = time.monotonic() + seconds
        for _ in self.grade():
            if time.monotonic() > deadline:
                return self.ungraded()
        return 0

    def review(self) -> Review:
        """Of the rounds that are graded."""
        return review_of(self._mending(self._graded_rounds), self._plan_record())

    def report(self) -> Report:
        """Of the rounds that are graded."""
        return self._mending(self._report)

    def mistakes_by_cell(self) -> list[CellMistakes]:
        """Only those made under rules that give the chart which their table has now."""
        rule_sets = formats.rule_sets(self._database)
        charts = [
            (table.id, rule_set)
            for table in self._tables.all()
            for rule_set, rules in rule_sets.items()
            if plays_alike(rules, table.rules) and self._scope.table in (None, table.id)
        ]
        return self._mending(lambda: grades.by_cell(self._database, self._scope, charts))

    def missed_indices(self) -> list[Mistake]:
        return self._mending(lambda: grades.missed_indices(self._database, self._scope))

    def _report(self) -> Report:
        rounds = self._graded_rounds()
        one_game = grades.is_one_game(self._database, self._scope)
        real, expected = real_and_expected(rounds, one_game)
        cells = self.mistakes_by_cell()
        chart_table = self._scope.table or (cells[0].latest.table_id if cells else None)
        return Report(
            review_of(rounds, self._plan_record()),
            one_game,
            thinned(real),
            thinned(expected),
            grades.costliest(self._database, self._scope, _COSTLIEST),
            self._tables.get(chart_table) if chart_table else None,
            [cell for cell in cells if cell.latest.table_id == chart_table],
            grades.unreadable_rounds(self._database, self._scope, _MOST_UNREADABLE_NAMED),
            plan_grades.costliest_bets(self._database, self._scope, _COSTLIEST_BETS),
        )

    def _plan_record(self) -> PlanRecord | None:
        record = PlanRecord(*plan_grades.tallies(self._database, self._scope))
        return record if record.rounds else None

    def _graded_rounds(self) -> GradedRounds:
        columns = grades.graded_rounds(self._database, self._scope)
        rule_sets, of_round = np.unique(columns.pop("rule_set"), return_inverse=True)
        baselines = self._baselines(set(rule_sets.tolist()))
        edge, variance = np.reshape([baselines[each] for each in rule_sets], (-1, 2))[of_round].T
        named = {**columns, "edge": edge, "variance": variance}
        return GradedRounds.of(named[name] for name in GradedRounds._fields)

    def _baselines(self, rule_sets: set[int]) -> dict[int, tuple[float, float]]:
        known = grades.baselines(self._database)
        for rule_set in rule_sets - known.keys():
            rules = formats.rule_sets(self._database).get(rule_set)
            known[rule_set] = edge_and_variance(rules) if rules else (0, 0)
            if rules:
                grades.save_baseline(self._database, rule_set, *known[rule_set])
        return known

    def _mending(self, read: Callable[[], Result]) -> Result:
        """Grades that cannot be read are no loss: they are worked out again."""
        try:
            return read()
        except StorageError:
            raise
        except UNREADABLE:
            grades.discard_unreadable(self._database)
        self.grade_for(_SECONDS_TO_GRADE_AGAIN)
        return read()
