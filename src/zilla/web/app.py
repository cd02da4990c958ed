"""The web application: the API over HTTP and the page, behind the guard."""

from collections.abc import Iterator

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from zilla.api import Api, Caller, Reply
from zilla.api.dispatch import LARGEST_REQUEST_KB, ROUTES, bad_request, too_large
from zilla.api.history import ExportRequest, export_of
from zilla.core.errors import ZillaError
from zilla.web import backups
from zilla.web.assets import asset
from zilla.web.guard import Guard, require_type

_EXPORT_TYPES = {"csv": "text/csv", "json": "application/json"}


def create_app(api: Api, port: int) -> Starlette:
    app = Starlette(
        routes=[
            *(Route(f"/api/{name}", _call, methods=["POST"]) for name in ROUTES),
            *(Route(f"/api/zilla-history.{kind}", _download) for kind in _EXPORT_TYPES),
            Route("/api/backup", _back_up, methods=["POST"]),
            Route("/api/restore", _restore, methods=["POST"]),
            Route("/{name:path}", asset),
        ],
        middleware=[Middleware(Guard, port=port)],
        exception_handlers={ZillaError: _refusal},
    )
    app.state.api = api
    return app


def api_of(request: Request) -> Api:
    api: Api = request.app.state.api
    return api


def caller_of(request: Request) -> Caller:
    return Caller(request.query_params.get("lang"), request.headers.get("accept-language", ""))


async def _call(request: Request) -> Response:
    name, body = request.url.path.removeprefix("/api/"), await _body(request)
    return _response(await run_in_threadpool(api_of(request).call, name, body, caller_of(request)))


def _download(request: Request) -> StreamingResponse:
    kind = request.url.path.rpartition(".")[2]
    asked = {name: request.query_params.get(name) for name in ("table", "separator")}
    try:
        wanted = msgspec.convert(asked | {"format": kind}, ExportRequest)
    except msgspec.ValidationError as failure:
        raise bad_request(failure) from None
    export = export_of(api_of(request).call_by(caller_of(request)), wanted)
    text: Iterator[str] = (piece.text for piece in export)
    headers = {"Content-Disposition": "attachment"}
    return StreamingResponse(text, media_type=_EXPORT_TYPES[kind], headers=headers)


async def _back_up(request: Request) -> Response:
    return await backups.download(api_of(request).call_by(caller_of(request)), request)


async def _restore(request: Request) -> Response:
    return await backups.upload(api_of(request).call_by(caller_of(request)), request)


def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, ZillaError)
    return _response(api_of(request).refuse(error, caller_of(request)))


async def _body(request: Request) -> bytes:
    limit = LARGEST_REQUEST_KB * 1024
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 20 or int(declared) > limit):
        raise too_large()
    require_type(request, "application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large()
    except ClientDisconnect:
        raise bad_request("EOF") from None
    return body


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, media_type="application/json")
