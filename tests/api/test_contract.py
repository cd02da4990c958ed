"""The API keeps what was released, and the page's types follow it."""

import json
import re
import subprocess
import sys

from tests.project.surface import fields
from tests.support import ROOT
from tools import page_types
from zilla.api.dispatch import all_routes

RELEASED = json.loads((ROOT / "tests" / "fixtures" / "routes-1.0.json").read_text())


def test_every_route_of_1_0_still_takes_its_request_and_gives_its_fields(connect, practice):
    client, revision = connect(practice("TS 9H 6D 8C 2H")), 0
    for call in RELEASED:
        body = call["body"] | ({"revision": revision} if "revision" in call["body"] else {})
        answer = client.api(call["path"], **body)
        while call["path"] == "simulation" and "progress" in answer:
            answer = client.api("simulation")
        revision = answer["revision"] if "frame" in answer and "revision" in answer else revision
        assert set(call["fields"]) - set(fields(answer)) == set(), (call["path"], answer)


def test_every_module_with_routes_is_reached():
    sources = "".join(path.read_text() for path in (ROOT / "src/zilla/api").glob("*.py"))
    assert sorted(re.findall(r'@route\("(.+)"\)', sources)) == sorted(all_routes())


def test_the_pages_types_are_those_of_the_api():
    assert page_types.TARGET.read_text() == page_types.declarations(), "run make types"


def test_playing_needs_no_transport_and_no_numpy():
    script = """
import sys
from zilla.api import Api
from zilla.service.casino import Casino
assert b'"revision"' in Api(Casino.for_play()).call("sit", b'{"table": "zilla"}').body
print(*{"numpy", "starlette", "multiprocessing", "chardet"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_only_the_service_touches_the_database():
    for package in ("terminal", "web", "api", "language"):
        for source in (ROOT / "src" / "zilla" / package).rglob("*.py"):
            assert not re.search(r"\._?database\b", source.read_text()), source
