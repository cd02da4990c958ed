"""Workers, executors, progress, cancelling and refusals."""

import json
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict
from functools import partial
from threading import Event

import pytest

from zilla import Rules, ZillaError
from zilla.simulation import Counting, Progress, simulate, simulate_sessions
from zilla.simulation.run import CHUNK_ROUNDS

VEGAS = Rules.preset("vegas")
COUNTER = Counting(ramp={2: 4}, insure_from=3)
RUNS = {
    "long run": partial(simulate, VEGAS, 2 * CHUNK_ROUNDS + 1000, counting=COUNTER),
    "sessions": partial(simulate_sessions, VEGAS, 100, 100, 10_000, counting=COUNTER),
}
ENDLESS = {
    "long run": partial(simulate, VEGAS, 10**13, seed=1),
    "sessions": partial(simulate_sessions, VEGAS, 10**9, 10**6, 10**5, seed=1),
}
each_kind = pytest.mark.parametrize("kind", RUNS)


def amount_done(result):
    return getattr(result, "sessions", result.rounds)


@each_kind
def test_a_seed_gives_the_same_figures_on_any_workers(kind):
    run = partial(RUNS[kind], seed=7)
    alone = run(workers=1)
    assert alone.complete
    assert run(workers=3) == alone
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert run(executor=pool) == alone
        assert pool.submit(abs, -1).result() == 1  # the caller's pool is left open


def test_a_run_can_be_repeated_from_the_seed_in_its_result():
    first, second = simulate(VEGAS, 1000), simulate(VEGAS, 1000)
    assert first.seed != second.seed
    assert simulate(VEGAS, 1e3, seed=first.seed) == first


def test_chunks_do_not_repeat_each_other():
    assert simulate(VEGAS, CHUNK_ROUNDS, seed=1).mean != simulate(VEGAS, 2**23, seed=1).mean


@each_kind
def test_progress_runs_from_compiling_to_the_total(kind):
    heard = []
    total = amount_done(RUNS[kind](seed=1, progress=heard.append))
    assert heard[0] == Progress("compiling", 0, total)
    assert heard[-1] == Progress("running", total, total)
    steps = [(report.phase == "running", report.done) for report in heard]
    assert steps == sorted(steps)


@each_kind
@pytest.mark.parametrize("interrupt", [False, True])
def test_stopping_returns_what_is_done_at_once(kind, interrupt):
    cancel, stopped = Event(), []

    def stop(progress):
        if progress.done:
            stopped.append((progress.done, time.monotonic()))
            if interrupt:
                raise KeyboardInterrupt
            cancel.set()

    result = ENDLESS[kind](progress=stop, cancel=cancel, workers=2)
    ((done, moment),) = stopped
    assert time.monotonic() - moment < 1
    assert not result.complete
    assert amount_done(result) == done
    assert (result.house_edge if kind == "long run" else result.final_balance).stderr > 0


@each_kind
def test_cancelling_does_not_wait_for_a_busy_executor(kind):
    cancel, release, heard = Event(), Event(), []

    def cancel_while_waiting(progress):
        heard.append(progress)
        if len(heard) > 1:
            cancel.set()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(release.wait, 30)
        result = ENDLESS[kind](executor=pool, progress=cancel_while_waiting, cancel=cancel)
        release.set()
    assert (amount_done(result), result.complete) == (0, False)
    json.dumps(asdict(result), allow_nan=False)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (partial(simulate, VEGAS, 0), "simulation_range"),
        (partial(simulate, VEGAS, 10**13 + 1), "simulation_range"),
        (partial(simulate, VEGAS, float("nan")), "simulation_range"),
        (partial(simulate, VEGAS, True), "simulation_range"),
        (partial(simulate, VEGAS, seed=-1), "simulation_range"),
        (partial(simulate, VEGAS, others=7), "simulation_range"),
        (partial(simulate, VEGAS, counting=COUNTER, rounds_per_hour=0), "simulation_range"),
        (partial(simulate, "vegas"), "not_rules"),
        (partial(simulate_sessions, "vegas"), "not_rules"),
        (partial(simulate, VEGAS, counting="hi-lo"), "not_a_counting"),
        (partial(simulate, VEGAS, executor=4), "not_an_executor"),
        (partial(simulate, VEGAS, counting=Counting(spread=101)), "ramp_too_high"),
        (partial(simulate, Rules(), counting=Counting(spread=2)), "ramp_fixed_bet"),
        (partial(simulate_sessions, VEGAS, counting=Counting(spread=8)), "spread_in_sessions"),
        (partial(Counting, ramp={1: 2}, spread=8), "ramp_and_spread"),
        (partial(Counting, count="uston"), "unknown_count"),
        (partial(Counting, (1,) * 10, count="ko"), "count_and_tags"),
        (partial(Counting, indices="some"), "simulation_range"),
        (partial(Counting, count="ko", sit_out_below=-61), "true_count_range"),
        (partial(simulate, VEGAS, workers=0), "simulation_range"),
        (partial(simulate, VEGAS, risk=1.0), "risk_range"),
        (partial(simulate, VEGAS, bankroll=4), "bankroll_range"),
        (partial(simulate, Rules(), counting=COUNTER), "ramp_fixed_bet"),
        (partial(simulate, VEGAS, counting=Counting(ramp={5: 101})), "ramp_too_high"),
        (partial(simulate_sessions, Rules(), counting=COUNTER), "ramp_fixed_bet"),
        (partial(simulate_sessions, VEGAS, rounds=10**6 + 1), "simulation_range"),
        (partial(simulate_sessions, VEGAS, sessions=10**5 + 1), "simulation_range"),
        (partial(simulate_sessions, VEGAS, 50, bet=60), "bet_unaffordable"),
        (partial(simulate_sessions, VEGAS, bet=10, counting=COUNTER), "bet_and_count"),
        (partial(Counting, tags=(1, -1)), "tag_count"),
        (partial(Counting, tags=[float("nan")] * 10), "tag_range"),
        (partial(Counting, ramp="1:2"), "ramp_shape"),
        (partial(Counting, insure_from=2.5), "true_count_range"),
    ],
)
def test_refusals_name_their_cause(call, code):
    with pytest.raises(ZillaError) as refusal:
        call()
    assert refusal.value.code == code


def test_without_the_extra_it_imports_and_says_how_to_get_it():
    script = """
import sys
sys.modules["numba"] = None
import zilla, zilla.simulation.parsing
for run in (zilla.simulation.simulate, zilla.simulation.simulate_sessions):
    try:
        run(zilla.Rules())
    except zilla.ZillaError as error:
        print(error.code, error)
assert "numpy" not in sys.modules
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.count("numba_missing") == run.stdout.count('pip install ".[sim]"') == 2


def test_a_dask_client_is_told_how_to_become_an_executor():
    class Client:
        submit = get_executor = None

    with pytest.raises(ZillaError, match=r"client\.get_executor\(\)"):
        simulate(VEGAS, executor=Client())


def test_a_program_that_is_interrupted_does_not_wait_for_the_compiler():
    script = """
import threading, zilla, zilla.simulation.run
compiling = threading.Event()
def compile_for_ever(chunk):
    compiling.set()
    threading.Event().wait()
zilla.simulation.run.Chunk.__call__ = compile_for_ever
def press_ctrl_c(progress):
    if compiling.is_set():
        raise KeyboardInterrupt
print(zilla.simulation.simulate(zilla.Rules(), progress=press_ctrl_c).complete)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=100)
    assert (run.returncode, run.stdout) == (0, b"False\n")
