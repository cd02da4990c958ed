"""Serving the page until the player quits."""

import socket
import sys
from contextlib import suppress

import uvicorn

from zilla.api import Api
from zilla.web.app import create_app


def serve(api: Api, listener: socket.socket) -> None:
    """Returns when the player quits on the page, or presses Ctrl-C."""
    port = listener.getsockname()[1]
    config = uvicorn.Config(
        create_app(api, port),
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)

    def stop() -> None:
        server.should_exit = True

    api.stop = stop
    # A move must not wait long for its turn while the coach computes on another thread.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        server.run([listener])
