"""The page's files. Each request costs the first screen time, so what can be joined is joined."""

import posixpath
import re
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_STATIC = Path(__file__).parent.with_name("page")
# Not from `mimetypes`: Windows takes those from its registry, where programs leave wrong ones.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
# Later sheets win over earlier ones.
_SHEETS = (
    "base",
    "shell",
    "felt",
    "hands",
    "table",
    "coach",
    "chart",
    "plot",
    "pages",
    "lists",
    "print",
)
_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


async def asset(request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    if name in _JOINED:
        content = _JOINED[name]()
    elif name in _files():
        content = _read(name)
    else:
        raise HTTPException(404)
    return Response(content, media_type=_TYPES[posixpath.splitext(name)[1]])


def _index() -> str:
    """Names every module at once, or the browser would find them one level at a time."""
    modules = ["js/main.js"]
    for module in modules:
        for target in _IMPORT.findall(_read(module)):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            modules += [name] * (name not in modules)
    links = "".join(f'<link rel="modulepreload" href="{name}" />' for name in modules)
    return _read("index.html").replace("</head>", links + "</head>")


def _style() -> str:
    return "\n".join(_read(f"css/{sheet}.css") for sheet in _SHEETS)


def _sprites() -> str:
    sheets = (_read(name) for name in sorted(_files()) if name.startswith("art/sprites/"))
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(sheets)}</svg>'


_JOINED = {"index.html": _index, "style.css": _style, "art/sprites.svg": _sprites}


@cache
def _files() -> frozenset[str]:
    found = (path for path in _STATIC.rglob("*") if path.suffix in _TYPES)
    return frozenset(path.relative_to(_STATIC).as_posix() for path in found)


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
