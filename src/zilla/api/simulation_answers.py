"""A simulation's answer, as the page draws it."""

from zilla.api.plans import PlanFields
from zilla.api.routes import Answer
from zilla.language import simulating, simulation_figures
from zilla.language.catalogue import Language
from zilla.service.plans import typed_fields
from zilla.service.simulations import Simulation
from zilla.simulation import CountRow, Percentile, SessionsResult, Shares
from zilla.simulation.counting import Counting, Ramp
from zilla.simulation.parsing import format_ramp


class SimulationAnswer(Answer):
    table: str
    title: str
    headline: str
    verdict: str
    warnings: list[str]
    figures: list[tuple[str, str, str]]  # label, value and standard error
    leading: int  # how many of the figures come first, with the rest folded away
    remarks: list[str]
    ramp_title: str
    ramp_table: list[list[str]]
    count_table: list[list[str]]
    counts: list[CountRow]
    plan: PlanFields | None
    shares: Shares | None
    checkpoints: tuple[int, ...]
    percentiles: tuple[Percentile, ...]


def answer_of(words: Language, simulation: Simulation) -> SimulationAnswer:
    answer, table = simulation.finish(), simulation.table
    lead, rest = simulation_figures.lead(words, answer), simulation_figures.figures(words, answer)
    counted = simulation_figures.counting_of(answer)
    return SimulationAnswer(
        table=table,
        title=simulating.column_title(words, answer, table),
        headline=simulating.headline(words, answer, table),
        verdict=simulating.verdict(words, answer),
        warnings=simulating.warnings(words, answer),
        figures=[*lead, *rest],
        leading=len(lead) or (len(rest) if isinstance(answer, SessionsResult) else 1),
        remarks=simulating.remarks(words, answer, simulation.rules),
        ramp_title=simulating.ramp_title(words, answer),
        ramp_table=simulation_figures.ramp_table(words, answer),
        count_table=simulation_figures.count_table(words, answer),
        counts=simulation_figures.common_counts(answer),
        plan=_plan(simulation.counting, counted.ramp) if simulation.counting and counted else None,
        shares=None if isinstance(answer, SessionsResult) else answer.shares,
        checkpoints=answer.checkpoints if isinstance(answer, SessionsResult) else (),
        percentiles=answer.percentiles if isinstance(answer, SessionsResult) else (),
    )


def _plan(asked: Counting, ramp: Ramp) -> PlanFields:
    """What was asked for, with the ramp that was played in place of a spread."""
    return PlanFields(**typed_fields(asked) | {"ramp": format_ramp(ramp)})
