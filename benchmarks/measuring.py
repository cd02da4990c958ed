"""Timing the real program from outside, as a player meets it. Memory is read from /proc."""

import http.client
import json
import os
import pty
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from tests.support import ZILLA, serving

RUNS = 5
MOVES = 2000


def typical(measure: Callable[[], float]) -> float:
    return median(measure() for _ in range(RUNS))


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def terminal_first_screen() -> float:
    """From starting `zilla play` in a terminal until the figures are drawn."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color"}
    start = time.perf_counter()
    command = [*ZILLA, "play", "--lang", "en"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as process:
        shown = b""
        while b"Balance" not in shown:
            shown += os.read(ours, 65536)
        seconds = time.perf_counter() - start
        process.kill()
    os.close(ours)
    os.close(theirs)
    return seconds


def browser_first_screen(browser: Browser) -> float:
    """From starting `zilla` until a browser that is open, with nothing cached, shows the table."""
    page = browser.new_page()
    page.wait_for_timeout(1000)  # or the new tab's own start-up would be timed too
    start = time.perf_counter()
    with serving() as server:
        page.goto(server.url, wait_until="commit")
        page.wait_for_function("() => document.querySelector('.felt')")
        seconds = time.perf_counter() - start
    page.close()
    return seconds


def moves(table: str, coached: bool) -> tuple[float, float]:
    """Milliseconds for a move over HTTP at the 99th percentile, and the server's peak memory.

    With the coach, each move is sent while the advice on the one before is being worked out.
    """
    with serving() as server:
        host = server.url.split("/")[2]
        playing, asking = http.client.HTTPConnection(host), http.client.HTTPConnection(host)
        state = _answer(_send(playing, "sit", table=table))
        times = []
        for number in range(MOVES):
            at = {"table": table, "revision": state["revision"]}
            live = [move["action"] for move in state["moves"] if move["live"]]
            if coached:
                _send(asking, "advice", **at, hint=True)
            start = time.perf_counter()
            if live:
                _send(playing, "move", **at, action=live[number % len(live)])
            else:
                _send(playing, "command", **at, command=state["commands"][0])
            state = _answer(playing)
            times.append(time.perf_counter() - start)
            if coached:
                _answer(asking)
        return 1000 * quantiles(times, n=100)[-1], peak_megabytes(server.pid)


def _send(
    connection: http.client.HTTPConnection, path: str, **body: object
) -> http.client.HTTPConnection:
    headers = {"Content-Type": "application/json"}
    connection.request("POST", f"/api/{path}", json.dumps(body).encode(), headers)
    return connection


def _answer(connection: http.client.HTTPConnection) -> dict:
    return json.load(connection.getresponse())
