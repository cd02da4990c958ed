"""Grading past rounds when they are first needed, and the review made from the grades."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from zilla.coach.baseline import edge_and_variance
from zilla.coach.grading import judge
from zilla.coach.review import GradedRounds, Review, real_and_expected, review_of
from zilla.core import records
from zilla.odds.spots import spot_of
from zilla.service.past import played_table
from zilla.service.plots import thinned
from zilla.service.spot_keys import key_of
from zilla.store import grades
from zilla.store.database import Database
from zilla.store.grades import Mistake, Scope, SpotMistakes
from zilla.store.history import PastRound

__all__ = ["Mistake", "Report", "Reviewer", "SpotMistakes"]

_BATCH = 50
_COSTLIEST = 10


@dataclass(frozen=True, slots=True)
class Report:
    review: Review
    one_game: bool  # the plot shows its balance; across games it shows the running result
    real: list[tuple[int, float]]
    expected: list[tuple[int, float]]
    costliest: list[Mistake]
    chart_table: str | None  # the table of the costliest cell
    spots: list[SpotMistakes]  # at that table


class Reviewer:
    def __init__(self, database: Database, table: str | None, current_game: bool = False) -> None:
        self._database = database
        self.scope = Scope(played_table(database, table), current_game)

    def ungraded(self) -> int:
        return grades.count_ungraded(self._database, self.scope)

    def grade(self) -> Iterator[int]:
        """Grade what has no grade yet. Yields the size of each batch once it is saved."""
        after = 0
        if not self.ungraded():  # counting is much quicker than searching in vain
            return
        while batch := grades.ungraded(self._database, self.scope, after, _BATCH):
            for rules in {past.rules for past in batch}:
                if not grades.has_baseline(self._database, rules):
                    grades.save_baseline(self._database, rules, *edge_and_variance(rules))
            found = [self._mistakes(past) for past in batch]
            with self._database.transaction():
                for past, mistakes in zip(batch, found, strict=True):
                    grades.save(self._database, past, mistakes)
            after = batch[-1].id
            yield len(batch)

    def grade_for(self, seconds: float) -> int:
        """Grade for about that long, and return how many rounds are left."""
        deadline = time.monotonic() + seconds
        for _ in self.grade():
            if time.monotonic() > deadline:
                return self.ungraded()
        return 0

    def report(self) -> Report:
        """Of the rounds that are graded."""
        rounds = GradedRounds.of(grades.graded_rounds(self._database, self.scope))
        one_game = grades.is_one_game(self._database, self.scope)
        real, expected = real_and_expected(rounds, one_game)
        spots = grades.by_spot(self._database, self.scope)
        chart_table = self.scope.table or (spots[0].latest.table if spots else None)
        return Report(
            review_of(rounds),
            one_game,
            thinned(real),
            thinned(expected),
            grades.costliest(self._database, self.scope, _COSTLIEST),
            chart_table,
            [spot for spot in spots if spot.latest.table == chart_table],
        )

    def _mistakes(self, past: PastRound) -> list[Mistake]:
        with self._database.decoding():
            decisions = list(records.decisions(past.rules, past.record, 1))
        mistakes = []
        for number, view, move in decisions:
            verdict = judge(view, move)
            if verdict.cost:
                spot = spot_of(view)
                where = past.id, number, past.table, key_of(spot) if spot else None
                cards = view.hand.cards, view.dealer_cards[0]
                mistakes.append(Mistake(*where, *cards, move, verdict.chart_move, verdict.cost))
        return mistakes
