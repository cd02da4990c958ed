"""The two simulations. NumPy and numba are imported only once one of them runs."""

import os
from collections.abc import Callable
from concurrent.futures import Executor
from importlib.util import find_spec
from threading import Event

from zilla.core.errors import UnreadableError, ZillaError, excerpt
from zilla.core.money import Amount
from zilla.core.rules import Rules
from zilla.core.table import Strategy
from zilla.simulation.counting import Counting
from zilla.simulation.limits import MOST_WORKERS, whole_number
from zilla.simulation.planning import checked_setup, plan_long_run, plan_sessions
from zilla.simulation.results import ROUNDS_PER_HOUR, Progress, Result, SessionsResult
from zilla.simulation.runner import Runner


def simulate(
    rules: Rules,
    rounds: int = 10_000_000,
    *,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    strategy: Strategy | str = "basic",
    others: int = 0,
    counting: Counting | None = None,
    bankroll: Amount | None = None,
    risk: float = 0.05,
    rounds_per_hour: int = ROUNDS_PER_HOUR,
    progress: Callable[[Progress], object] | None = None,
    cancel: Event | None = None,
) -> Result:
    """Play `rounds` by `strategy`, a chart or a function of the view, never short of money.

    `others` is how many more players sit at the table. `bankroll` (by default the table's
    starting balance), `risk` and `rounds_per_hour` serve a counter's figures and best ramp.
    To play with money that can run out, use `simulate_sessions`.
    On `cancel` or Ctrl-C, the result holds what is done so far and is not `complete`.
    """
    runner = checked_runner(workers, executor, progress, cancel)
    setup = checked_setup(rules, counting, strategy, others)
    run = plan_long_run(
        setup, rounds, seed=seed, bankroll=bankroll, risk=risk, rounds_per_hour=rounds_per_hour
    )
    return runner.play(run)


def simulate_sessions(
    rules: Rules,
    bankroll: Amount | None = None,
    rounds: int = 200,
    sessions: int = 10_000,
    *,
    bet: Amount | None = None,
    strategy: Strategy | str = "basic",
    others: int = 0,
    counting: Counting | None = None,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Progress], object] | None = None,
    cancel: Event | None = None,
) -> SessionsResult:
    """Sit down `sessions` times with `bankroll`, and play `rounds` or until broke.

    The bankroll is by default the table's starting balance, and the flat `bet` its smallest.
    Moves that the balance cannot pay for are not made, and nothing is deposited.
    """
    runner = checked_runner(workers, executor, progress, cancel)
    setup = checked_setup(rules, counting, strategy, others)
    return runner.play(plan_sessions(setup, bankroll, rounds, sessions, seed=seed, bet=bet))


def checked_runner(
    workers: int | None,
    executor: Executor | None = None,
    progress: Callable[[Progress], object] | None = None,
    cancel: Event | None = None,
) -> Runner:
    require_numba()
    if executor is not None and not _is_executor(executor):
        raise UnreadableError(
            "not_an_executor",
            'executor must be a concurrent.futures.Executor, not a "{text}". '
            "For a Dask Client, pass client.get_executor().",
            text=excerpt(type(executor).__name__),
        )
    if workers is None:
        workers = os.cpu_count() or 1
    return Runner(whole_number("workers", workers, 1, MOST_WORKERS), executor, progress, cancel)


def require_numba() -> None:
    """Refuse, with directions, where the extra `sim` is not installed."""
    try:
        installed = find_spec("numba") is not None
    except ImportError:
        installed = False
    if not installed:
        raise ZillaError(
            "numba_missing",
            'Simulating needs the extra "sim". In the project folder, run make sim or '
            '.venv/bin/pip install ".[sim]". Without that folder, pip install numba does the same.',
        )


def _is_executor(executor: object) -> bool:
    """A Dask Client has `submit` too, but its futures are of its own kind."""
    return hasattr(executor, "submit") and not hasattr(executor, "get_executor")
