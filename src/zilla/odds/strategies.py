"""Whatever is passed as a strategy, as a chart for one table."""

from zilla.core.errors import UnreadableError, excerpt
from zilla.core.rules import Rules, require_rules
from zilla.core.table import Strategy
from zilla.odds.chart import Chart, PartialChart
from zilla.odds.entries import entry_for
from zilla.odds.probing import chart_of_function, legal_moves_by_cell


def as_chart(rules: Rules, strategy: str | Strategy) -> Chart:
    """From "basic", a chart or a plain function: just the table's cells, and its moves in them."""
    require_rules(rules)
    if isinstance(strategy, PartialChart) and strategy.left_out(rules):
        return _fitted(as_chart(rules, "basic").replace(strategy), rules)
    if isinstance(strategy, Chart):
        return _fitted(strategy, rules)
    if callable(strategy):
        return chart_of_function(rules, strategy)
    if isinstance(strategy, str) and strategy == "basic":
        from zilla.odds.solution import solve

        return solve(rules).chart
    raise unknown_strategy(strategy, "basic")


def unknown_strategy(strategy: object, *names: str) -> UnreadableError:
    return UnreadableError(
        "unknown_strategy",
        'There is no strategy "{text}". Choose one of: {known}.',
        text=excerpt(strategy),
        known=", ".join((*names, "Chart", "view -> Action")),
    )


def _fitted(chart: Chart, rules: Rules) -> Chart:
    legal = legal_moves_by_cell(rules)
    moves = {cell: chart.entry(cell).given(rules.double_after_split).moves for cell in legal}
    return Chart({cell: entry_for([m for m in moves[cell] if m in legal[cell]]) for cell in legal})
