"""A simulation in a process of its own, so that the table stays quick and numba's memory goes."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from zilla.core.errors import ZillaError
from zilla.core.rules import Rules
from zilla.service.simulation_question import Answer, Question
from zilla.simulation import Progress
from zilla.simulation.api import checked_runner, require_numba


class BackgroundRun:
    """Starts at once. `outcome` is None until it ends, and then an answer or a refusal."""

    def __init__(self, study: Question, rules: Rules) -> None:
        require_numba()
        self.progress: Progress | None = None
        self.outcome: Answer | ZillaError | None = None
        context = multiprocessing.get_context("spawn")
        self._pipe, their_end = context.Pipe()
        self._process = context.Process(target=_work, args=(study, rules, their_end), daemon=True)
        self._process.start()
        their_end.close()
        threading.Thread(target=self._listen, daemon=True).start()

    def cancel(self) -> None:
        """Stop soon, with what is done so far as the outcome."""
        with suppress(OSError):
            self._pipe.send("cancel")

    def abandon(self) -> None:
        self._process.terminate()

    def _listen(self) -> None:
        try:
            while isinstance(message := self._pipe.recv(), Progress):
                self.progress = message
            self.outcome = message
        except (EOFError, OSError):
            self.outcome = ZillaError("simulation_died", "The simulation stopped without a result.")
        self._process.join()


def _work(study: Question, rules: Rules, pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends this too
    if hasattr(os, "nice"):
        os.nice(10)
    cancel = threading.Event()

    def wait_for_cancel() -> None:
        with suppress(EOFError, OSError):  # a server that is gone cancels as well
            pipe.recv()
        cancel.set()

    threading.Thread(target=wait_for_cancel, daemon=True).start()
    with suppress(OSError):
        try:
            runner = checked_runner(study.worker_count(), None, pipe.send, cancel)
            pipe.send(runner.play(study.plan(rules, "en")))
        except ZillaError as refusal:
            pipe.send(refusal)
