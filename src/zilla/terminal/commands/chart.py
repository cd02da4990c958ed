"""zilla chart"""

from contextlib import closing, suppress

from rich.text import Text

from zilla.core.errors import ZillaError
from zilla.core.moves import moves_at
from zilla.language import coaching
from zilla.odds.cells import Cell
from zilla.service.casino import Casino
from zilla.service.charts import chart_rows, current_cell, edge_of
from zilla.service.tables import NamedTable
from zilla.terminal import chart_picture, hint_picture, options
from zilla.terminal.chart_picture import MOVE_STYLES
from zilla.terminal.output import Output, print_json
from zilla.terminal.table_picture import flowed


@options.zilla_command("chart")
@options.table
@options.as_json
def command(out: Output, table: str | None, as_json: bool) -> None:
    chosen = options.table_to_study(table)
    rules, words = chosen.rules, out.words
    rows = [row for part in chart_rows(rules).values() for row in part]
    cells = {each.cell: each for row in rows for each in row}
    edge = edge_of(rules)
    if as_json:
        listed = [
            {**cell._asdict(), "move": each.moves[0], "values": each.values}
            for cell, each in cells.items()
        ]
        edges = {"house_edge": edge.basic, "optimal_edge": edge.optimal}
        print_json({"table": chosen.name, **edges, "cells": listed})
        return
    current = _hand_in_play(chosen)

    def paint(cell: Cell) -> tuple[str, str]:
        letters = coaching.chart_letters(words, cells[cell].moves)
        if cell == current:
            return ">" + letters, "bold reverse"
        return letters, MOVE_STYLES[cells[cell].moves[0]]

    legend = (
        Text.assemble(
            (f" {words.say(f'letter.{move}')} ", MOVE_STYLES[move]), " ", out.say(f"move.{move}")
        )
        for move in moves_at(rules)
    )
    out.show(
        out.text(f"{words.say('chart.title')}: {words.table_title(chosen.name)}", "bold yellow")
    )
    out.show("", *chart_picture.chart(out, cells, paint))
    out.show(*flowed(out, legend), " ".join(coaching.chart_notes(words, rules)), "")
    out.show(
        coaching.house_edge(words, edge),
        out.say("edge.optimal", edge=words.percent(edge.optimal, 2)),
    )
    out.show(out.say("terminal.cell_values", "dim"))
    if current:
        out.show("", out.say("chart.current", "bold", cell=coaching.cell_name(words, current)))
        out.show(*hint_picture.bars(out, cells[current].values, rules.min_bet))


def _hand_in_play(table: NamedTable) -> Cell | None:
    """That of the saved game, if there is one under rules with this chart."""
    with suppress(ZillaError), closing(Casino.for_reports()) as casino:
        return current_cell(casino.game_at(table.name), table.rules)
    return None
