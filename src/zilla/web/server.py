"""Serving the page until the player quits."""

import gc
import signal
import socket
import sys
from contextlib import suppress

from zilla.web.app import create_app
from zilla.web.live import Live
from zilla.web.quiet import quiet_server


def serve(live: Live, listener: socket.socket) -> None:
    """Returns when the player quits on the page, or presses Ctrl-C."""
    server = quiet_server(create_app(live, listener.getsockname()[1]))

    def stop() -> None:
        server.should_exit = True

    live.api.stop = stop
    live.is_ending = lambda: server.should_exit
    # uvicorn minds the other signals. An exception raised in its loop could be swallowed there.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda number, frame: stop())
    # A move must not wait long for its turn while the coach computes on another thread.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # or a search for garbage among all that was imported would hold up a move
    with suppress(KeyboardInterrupt):
        server.run([listener])
