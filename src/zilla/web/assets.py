"""The page's files, sent as they are."""

from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_PAGE = Path(__file__).parent.with_name("page")
# Not from `mimetypes`: Windows takes those from its registry, where programs leave wrong ones.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


async def asset(request: Request) -> Response:
    path = _files().get(request.path_params["name"] or "index.html")
    if path is None:
        raise HTTPException(404)
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


@cache
def _files() -> dict[str, Path]:
    found = (path for path in _PAGE.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(_PAGE).as_posix(): path for path in found}
