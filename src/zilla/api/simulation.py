"""Starting, watching and cancelling the one simulation that may run."""

from dataclasses import asdict
from typing import Any

from zilla.api import routes
from zilla.api.routes import AtTable, Call, Request, route
from zilla.core.errors import ZillaError
from zilla.language import simulating, simulation_figures
from zilla.language.catalogue import Language
from zilla.service.simulation_question import Answer, Question
from zilla.simulation.api import require_numba


class SimulationStart(AtTable):
    study: Question


class SimulationStatus(routes.Answer, omit_defaults=True):
    progress: Any = None
    answer: Any = None


@route("simulation/start")
def start(call: Call, request: SimulationStart) -> SimulationStatus:
    from zilla.service.background_run import BackgroundRun

    table = call.casino.tables.find(request.table)
    earlier, call.host.simulation = call.host.simulation, None
    if earlier:
        earlier[1].abandon()
    call.host.simulation = table.name, BackgroundRun(request.study, table.rules)
    return SimulationStatus()


@route("simulation/cancel")
def cancel(call: Call, request: Request) -> SimulationStatus:
    if call.host.simulation:
        call.host.simulation[1].cancel()
    return SimulationStatus()


@route("simulation")
def status(call: Call, request: Request) -> SimulationStatus:
    require_numba()
    if call.host.simulation is None:
        return SimulationStatus()
    table, run = call.host.simulation
    if isinstance(run.outcome, ZillaError):
        call.host.simulation = None
        raise run.outcome
    if run.outcome:
        return SimulationStatus(answer=_answer(call.words, run.outcome, table))
    progress = run.progress
    running = progress is not None and progress.phase == "running"
    label = call.words.say(f"sim.{progress.phase if progress else 'running'}")
    share = progress.done / progress.total if progress and running else None
    return SimulationStatus(progress={"label": label, "share": share})


def _answer(words: Language, answer: Answer, table: str) -> dict[str, Any]:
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
