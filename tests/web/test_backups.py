"""A backup on its way between page and server."""

import pytest
from starlette.testclient import TestClient

from tests.support import play_at
from zilla.api import Api
from zilla.service.history import History
from zilla.web.app import create_app
from zilla.web.live import Live

FILE = {"Content-Type": "application/octet-stream"}


@pytest.fixture
def client(casino):
    play_at(casino, "zilla", 2)
    app = create_app(Live(Api(casino, largest_backup_mb=1)), port=80)
    return TestClient(app, base_url="http://127.0.0.1")


def test_a_restore_keeps_what_it_replaces(client, casino, home):
    backup = client.post("/api/backup", json={}).content
    play_at(casino, "zilla", 3)
    kept = client.post("/api/restore", content=backup, headers=FILE).json()["kept"]
    assert History(casino).totals().rounds == 2
    assert [kept] == [str(path) for path in home.glob("*.backup")]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://example.org"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain"}, 400),
        ({"Content-Type": "multipart/form-data"}, 400),
    ],
)
def test_another_site_can_neither_restore_nor_back_up(client, casino, headers, status):
    backup = client.post("/api/backup", json={}).content
    play_at(casino, "zilla", 3)
    assert client.post("/api/restore", content=backup, headers=FILE | headers).status_code == status
    assert client.post("/api/backup", json={}, headers=headers).status_code == status
    assert History(casino).totals().rounds == 5


def test_an_oversized_file_is_refused_whatever_it_claims(client):
    for claim in ({}, {"Content-Length": "10"}):
        answer = client.post("/api/restore", content=bytes(2**20 + 1), headers=FILE | claim)
        assert answer.json()["refused"]["code"] == "backup_too_large"
