"""The HTTP server's settings, the same for the host and for guests."""

import uvicorn
from starlette.types import ASGIApp


def quiet_server(app: ASGIApp, most_connections: int | None = None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,  # each new server would reset the level, and the other could chatter
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        limit_concurrency=most_connections and most_connections + 1,  # the first that is refused
    )
    return uvicorn.Server(config)
