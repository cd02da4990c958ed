"""The stated limits on guests' requests and connections."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from zilla.api import Api
from zilla.web.live import Live
from zilla.web.sharing import GuestServer


@pytest.fixture
def invitation(practice):
    casino = practice()
    with closing(GuestServer(Live(Api(casino)), 0, "127.0.0.1")) as server:
        server.invite(casino.tables.find("vegas").id)
        yield server.invitation


def connection_to(invitation):
    return closing(HTTPConnection(invitation.address, invitation.port, timeout=60))


def status(connection, invitation):
    connection.request("GET", f"/{invitation.secret}/")
    response = connection.getresponse()
    response.read()
    return response.status


def test_600_requests_at_once_and_then_60_a_second(invitation, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("zilla.web.guests.time", clock)
    with connection_to(invitation) as guest:
        assert [status(guest, invitation) for _ in range(700)] == [200] * 600 + [429] * 100
        clock.monotonic = lambda: 1
        assert [status(guest, invitation) for _ in range(61)] == [200] * 60 + [429]


@pytest.mark.parametrize(("connections", "answer"), [(128, 200), (129, 503), (400, 503)])
def test_128_connections(invitation, connections, answer):
    with ExitStack() as held, connection_to(invitation) as last:
        for _ in range(connections - 1):
            held.enter_context(socket.create_connection((invitation.address, invitation.port)))
        assert status(last, invitation) == answer
