"""zilla serve"""

from contextlib import closing, suppress
from threading import Thread
from urllib.parse import quote

import click

from zilla.core.errors import ZillaError
from zilla.language import notices
from zilla.service.casino import Casino, data_folder
from zilla.service.practice import Practice
from zilla.terminal import options
from zilla.terminal.output import Output
from zilla.web.instance import announced, running_port
from zilla.web.listening import USUAL_PORT, address, listen, open_browser


@options.zilla_command("serve")
@options.table
@click.option("--port", type=click.IntRange(0, 65535), metavar="N")
@click.option("--no-browser", is_flag=True)
@options.seed
@options.top
def command(
    out: Output,
    table: str | None,
    port: int | None,
    no_browser: bool,
    seed: int | None,
    top: str | None,
) -> None:
    with closing(Casino.for_play(Practice(seed, top))) as casino:
        chosen, problem = casino.choose_table(casino.usual_table().name if table is None else table)
        folder = data_folder() if casino.is_saved else None
        running = running_port(folder) if folder else None
        if running and port in (None, running):
            url = address(running) + (f"#/table?name={quote(chosen.name)}" if table else "")
            print(url, flush=True)
            out.show(out.say("serve.already"))
            _open(out, url, no_browser)
            return
        wanted = USUAL_PORT if port is None else port
        listener = listen(wanted)
        got = listener.getsockname()[1]
        with announced(folder, got):
            print(address(got), flush=True)
            if wanted not in (0, got):
                out.show(out.say("serve.busy", wanted=str(wanted), got=str(got)))
            out.show(*notices.standing_notices(out.words, casino, None), out.say("serve.running"))
            Thread(target=_open, args=(out, address(got), no_browser), daemon=True).start()
            from zilla.api import Api
            from zilla.web.server import serve

            api = Api(casino, chosen.id, out.chosen_language, problem)
            serve(api, listener)
        with suppress(ZillaError):
            if update := casino.game_at(api.table).look():
                out.show(*notices.farewell(out.words, casino, update))


def _open(out: Output, url: str, no_browser: bool) -> None:
    if not no_browser and not open_browser(url):
        out.show(out.say("serve.no_browser"))
