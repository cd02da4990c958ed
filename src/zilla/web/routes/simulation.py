"""Starting, watching and cancelling the one simulation that may run."""

from dataclasses import asdict

from zilla.core.errors import ZillaError
from zilla.language import simulating, simulation_figures
from zilla.language.catalogue import Language
from zilla.service.background_run import BackgroundRun
from zilla.service.simulation_question import Answer, Question
from zilla.simulation.api import require_numba
from zilla.web.endpoint import AtTable, Body, Call, Json, endpoint


class Start(AtTable):
    study: Question


@endpoint("/api/simulation/start")
def start(call: Call, body: Start) -> Json:
    table = call.casino.table_in_play(body.table)
    earlier, call.site.simulation = call.site.simulation, None
    if earlier:
        earlier[1].abandon()
    call.site.simulation = table.name, BackgroundRun(body.study, table.rules)
    return {}


@endpoint("/api/simulation/cancel")
def cancel(call: Call, body: Body) -> Json:
    if call.site.simulation:
        call.site.simulation[1].cancel()
    return {}


@endpoint("/api/simulation")
def status(call: Call, body: Body) -> Json:
    require_numba()
    if call.site.simulation is None:
        return {}
    table, run = call.site.simulation
    if isinstance(run.outcome, ZillaError):
        call.site.simulation = None
        raise run.outcome
    if run.outcome:
        return {"answer": _answer(call.words, run.outcome, table)}
    progress = run.progress
    running = progress is not None and progress.phase == "running"
    label = call.words.say(f"sim.{progress.phase if progress else 'running'}")
    share = progress.done / progress.total if progress and running else None
    return {"progress": {"label": label, "share": share}}


def _answer(words: Language, answer: Answer, table: str) -> Json:
    return {
        "headline": simulating.headline(words, answer, table),
        "table": table,
        "verdict": simulating.verdict(words, answer),
        "figures": simulation_figures.lead(words, answer)
        + simulation_figures.figures(words, answer),
        "countTable": simulation_figures.count_table(words, answer),
        "counts": [asdict(row) for row in simulation_figures.common_counts(answer)],
        "remarks": simulating.remarks(words, answer),
        "shares": getattr(answer, "shares", None),
        "checkpoints": getattr(answer, "checkpoints", ()),
        "percentiles": getattr(answer, "percentiles", ()),
    }


ROUTES = [start, cancel, status]
