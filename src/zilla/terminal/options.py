"""The options that several commands share, and what they stand for."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import wraps
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from zilla.core.errors import IllegalError, printable
from zilla.core.rules import Rules
from zilla.language.catalogue import LANGUAGES, language
from zilla.service import tables
from zilla.service.casino import Casino, StorageError, database_path
from zilla.service.settings import peek_at_settings
from zilla.service.tables import NamedTable, TableKey
from zilla.terminal.garbage import resume_collecting
from zilla.terminal.output import Output, in_ascii
from zilla.terminal.usage import Command

if TYPE_CHECKING:
    from zilla.odds.chart import Chart


def one_of(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


def zilla_command(name: str) -> Callable[[Callable[..., Any]], click.Command]:
    """A command that takes --lang, and gets the `Output` as its first argument."""

    def decorate(function: Callable[..., Any]) -> click.Command:
        @wraps(function)
        def prepared(out: Output, /, **arguments: object) -> Any:
            out.use_currency(peek_at_settings(database_path())["currency"])
            resume_collecting()
            return function(out, **arguments)

        command = click.command(name, cls=Command)(click.pass_obj(prepared))
        return click.option("--lang", type=one_of(LANGUAGES), expose_value=False)(command)

    return decorate


def name_for_title(choice: str | None) -> str | None:
    """A built-in table also goes by its title in any language, unless the player's own has it."""
    if choice is None or tables.built_in_table(choice):
        return choice
    for table, code in product(tables.BUILT_IN, LANGUAGES):
        if _letters(choice) == _letters(language(code).table_title(table.name)):
            with suppress(StorageError), closing(Casino.for_reports()) as casino:
                if casino.tables.get(choice) or casino.tables.means_a_file(choice):
                    return choice
            return table.name
    return choice


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, in_ascii(title).lower()))


table = click.option(
    "--table", metavar="NAME|FILE.toml", callback=lambda _, __, choice: name_for_title(choice)
)
strategy = click.option("--strategy", metavar="FILE.csv")
as_json = click.option("--json", "as_json", is_flag=True)
seed = click.option("--seed", type=click.IntRange(0, 2**64 - 1), metavar="N")
top = click.option("--top", metavar='"AS 9H"')


def table_to_study(choice: str | None) -> NamedTable:
    """For commands that need only rules. They touch the saved games only if they must."""
    name = tables.DEFAULT_TABLE if choice is None else name_for_title(choice) or choice
    if tables.names_a_file(name):
        return tables.table_in_file(Path(name))
    if built_in := tables.built_in_table(name):
        return built_in
    with closing(Casino.for_reports()) as casino:
        if casino.tables.means_a_file(name):
            return tables.table_in_file(Path(name))
        return casino.tables.find(name)


def chart_in(out: Output, path: str, rules: Rules) -> "Chart":
    """The chart of --strategy. The rows that it leaves out are named apart from any report."""
    from zilla.language.own_charts import left_out
    from zilla.odds.chart import Chart

    chart = Chart.read(path)
    if rows := chart.left_out(rules):
        out.complain(left_out(out.words, rows))
    return chart


def table_played(casino: Casino, choice: str | None) -> TableKey | None:
    """For commands that look back: the table whose rounds are meant."""
    if choice is None or not casino.tables.means_a_file(choice):
        return choice
    known = casino.tables.of_file(Path(choice))
    if known is None:
        raise IllegalError(
            "file_not_played",
            "The table in {file} has not been played yet.",
            file=printable(choice),
        )
    return known.id
