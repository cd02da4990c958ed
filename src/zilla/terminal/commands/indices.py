"""zilla indices"""

from contextlib import closing, suppress

import click

from zilla.core.count_parsing import parse_system
from zilla.core.counting import DEFAULT_SYSTEM, CountSystem
from zilla.core.errors import ZillaError
from zilla.language import counting
from zilla.odds.correlations import correlations
from zilla.service.casino import Casino
from zilla.service.plans import TablePlan, count_key, indices_step
from zilla.service.tables import NamedTable
from zilla.simulation.limits import MOST_INDICES
from zilla.terminal import counting_picture, options
from zilla.terminal.output import Output, print_json


@options.zilla_command("indices")
@options.table
@click.option("--count", metavar="NAME|TAGS")
@click.option("--top", type=click.IntRange(0, MOST_INDICES), metavar="N")
@options.as_json
def command(
    out: Output, table: str | None, count: str | None, top: int | None, as_json: bool
) -> None:
    chosen = options.table_to_study(table)
    words, rules = out.words, chosen.rules
    system = _planned_system(chosen) if count is None else parse_system(count)
    indices = counting_picture.worked_out(out, lambda: indices_step(rules, system))
    indices = indices if top is None else indices.top(top)
    rated = correlations(rules, system)
    if as_json:
        about = {"table": chosen.name, "count": count_key(system), "tags": system.tags}
        print_json(
            {
                **about,
                "by_running_count": system.by_running_count,
                "correlations": rated._asdict(),
                **indices.to_plain(),
            }
        )
        return
    name, title = counting.system_name(words, system), words.table_title(chosen.name)
    out.show(out.text(f"{words.say('plan.indices')}: {name}, {title}", "bold yellow"))
    out.show(*counting_picture.count(out, system, rules))
    betting, insurance = (words.number(each, 2) for each in rated)
    out.show(out.say("plan.correlations", betting=betting, insurance=insurance), "")
    out.show(*counting_picture.index_list(out, indices, system, rules))
    out.show(*counting.warnings(words, rules))


def _planned_system(table: NamedTable) -> CountSystem:
    with suppress(ZillaError), closing(Casino.for_reports()) as casino:
        return TablePlan(casino, table.id).require().system
    return DEFAULT_SYSTEM
