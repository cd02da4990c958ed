"""Carrying a backup between the page and the server."""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response

from zilla.api import backups
from zilla.api.dispatch import bad_request
from zilla.api.routes import Call
from zilla.service.backups import back_up, explain
from zilla.web.guard import require_type

_FILE_TYPE = "application/octet-stream"


async def download(call: Call, request: Request) -> Response:
    require_type(request, "application/json")
    folder = TemporaryDirectory()
    file = Path(folder.name, "backup")
    try:
        await run_in_threadpool(back_up, call.casino, file)
    except BaseException:
        folder.cleanup()
        raise
    return FileResponse(file, media_type=_FILE_TYPE, background=BackgroundTask(folder.cleanup))


async def upload(call: Call, request: Request) -> Response:
    require_type(request, _FILE_TYPE)
    declared = request.headers.get("content-length", "")
    if not declared.isdecimal() or len(declared) > 20:
        raise bad_request("Content-Length")
    backups.require_room(call, int(declared))
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup")
        try:
            with file.open("wb") as received:
                async for chunk in request.stream():
                    backups.require_room(call, received.tell() + len(chunk))
                    received.write(chunk)
        except ClientDisconnect:
            raise bad_request("EOF") from None
        except OSError as failure:
            raise explain(failure, folder) from failure
        name = request.query_params.get("name", "")
        restored = await run_in_threadpool(backups.restore, call, file, name)
    return Response(msgspec.json.encode(restored), media_type="application/json")
