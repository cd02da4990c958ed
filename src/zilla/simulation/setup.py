"""Who plays, how, and at which table: all that a kernel's tables are built from."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from zilla.core.rules import Rules
from zilla.odds.chart import Chart
from zilla.odds.indices import Indices
from zilla.simulation.counting import Counting

_NO_INDICES = Indices()


@dataclass(frozen=True)
class Setup:
    rules: Rules
    counting: Counting | None = None
    chart: Chart | None = None  # None is basic strategy, which the other players always follow
    others: int = 0
    bet: Decimal | None = None  # what a ramp multiplies; None is the table's smallest

    def with_indices(self) -> Generator[float, None, Self]:
        """Work out the indices that were asked for by number, and yield the share that is done."""
        counting = self.counting
        if not counting or not counting.indices or isinstance(counting.indices, Indices):
            return self
        from zilla.odds.index_search import index_steps

        found = yield from index_steps(self.rules, counting.system)
        wanted = found if counting.indices == "all" else found.top(counting.indices)
        return replace(self, counting=replace(counting, indices=wanted))

    @property
    def indices(self) -> Indices:
        indices = self.counting and self.counting.indices
        return indices if isinstance(indices, Indices) else _NO_INDICES

    @property
    def insure_from(self) -> int | None:
        if not (self.counting and self.rules.insurance):
            return None
        given = self.counting.insure_from
        return self.indices.insurance if given is None else given
