import json
import random

import pytest

from tests.support import always_stand, cases, play_at
from zilla import Rules
from zilla.api.dispatch import all_routes


def test_the_page_never_receives_the_hole_card_or_the_shoe_early(connect, practice):
    def all_answers(hole, seed):
        client = connect(practice(f"TS 9H 2D {hole} 3C", seed))
        at = {"table": "vegas"}
        answers = [client.api("sit", **at)]
        for path, body in (
            ("command", {"command": "next", "bet": "5"}),
            ("move", {"action": "hit"}),
        ):
            answers.append(client.api(path, **at, revision=answers[-1]["revision"], **body))
        answers.append(client.api("advice", **at, revision=answers[-1]["revision"], hint=True))
        answers += [client.api(path, **at) for path in ("sit", "history", "chart/current", "quit")]
        assert answers[3]["hint"]
        return [answer | {"revision": 0} for answer in answers]

    assert all_answers("QC", 1) == all_answers("4D", 2)


@pytest.mark.parametrize("lang", ["de", "en"])
def test_every_worked_round_can_be_played_advised_and_replayed(connect, practice, lang):
    for case in cases("rounds"):
        casino = practice(case["top"])
        rules = Rules.preset(case["table"], **case["rules"] | {"max_bet": None})
        casino.save_table("case", rules)
        client = connect(casino)
        client.headers["Accept-Language"] = lang
        at = {"table": "case", "revision": client.api("sit", table="case")["revision"]}
        state = client.api("command", **at, command="next", bet=case["bet"])
        for step in case["steps"]:
            at["revision"] = state["revision"]
            assert sorted(m["action"] for m in state["moves"] if m["live"]) == step["legal"]
            assert len(client.api("advice", **at, hint=True)["hint"]["bars"]) == len(step["legal"])
            state = client.api("move", **at, action=step["move"])
        replayed = client.api("replay", entry=1)["stages"][-1]["steps"][-1]["frame"]
        assert replayed["result"] == state["frame"]["result"] != ""


def test_a_double_click_acts_once(connect, practice):
    client = connect(practice("2S 9H 2D 2C"))
    move = {"table": "zilla", "revision": client.api("sit", table="zilla")["revision"]}
    first, second = (client.api("move", **move, action="hit") for _ in range(2))
    assert second["stale"]
    assert second["frame"] == first["frame"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example:8021"},
        {"Host": "127.0.0.1:9999"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_and_host_names_are_refused(connect, casino, headers):
    client = connect(casino)
    assert client.post("/api/sit", json={"table": "zilla"}, headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 403
    assert client.get("/api/zilla-history.json", headers=headers).status_code == 403
    assert casino.game_at("zilla").look() is None


def test_a_link_from_another_page_opens_the_table_and_nothing_else(connect, casino):
    client = connect(casino)
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert client.get("/", headers=link | {"Sec-Fetch-Dest": "iframe"}).status_code == 403
    link["Sec-Fetch-Dest"] = "document"
    assert client.get("/", headers=link).status_code == 200
    assert client.get("/api/zilla-history.csv", headers=link).status_code == 403
    assert client.post("/api/quit", json={"table": "zilla"}, headers=link).status_code == 403


def test_a_plain_form_cannot_post(connect, casino):
    posted = connect(casino).post(
        "/api/sit", content='{"table": "zilla"}', headers={"Content-Type": "text/plain"}
    )
    assert posted.status_code == 400


def test_the_page_has_a_strict_content_security_policy(connect, casino):
    policy = connect(casino).get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "content", [b" " * 65_537, iter([b" " * 40_000] * 2)], ids=["whole", "chunked"]
)
def test_a_body_over_64_kb_is_refused(connect, casino, content):
    headers = {"Content-Type": "application/json"}
    assert connect(casino).post("/api/sit", content=content, headers=headers).status_code == 413


def test_a_refusal_comes_in_the_pages_language(connect, casino):
    client = connect(casino)
    body = {"table": "classic", "command": "next", "bet": "1e3"}
    body["revision"] = client.api("sit", table="classic")["revision"]
    answer = client.post("/api/command?lang=de", json=body).json()
    assert (
        answer["refused"]["message"] == "„1e3“ ist kein Betrag. Schreib zum Beispiel 10 oder 7,50."
    )


def test_the_language_is_the_setting_or_else_the_browsers(connect, casino):
    client = connect(casino)
    client.headers["Accept-Language"] = "de-DE"
    assert client.api("start")["language"] == "de"
    client.api("settings", changes={"language": "en"})
    assert client.api("start")["language"] == "en"


def test_without_numba_the_page_says_how_to_get_it(connect, casino, monkeypatch):
    monkeypatch.setattr("zilla.simulation.api.find_spec", lambda name: None)
    assert ".[sim]" in connect(casino).api("simulation")["refused"]["message"]


ODD_VALUES = [
    *(None, True, -1, 0, 1, 2**53, 10**30, 1.5, [], {}, ["hard"], [[]], {"decks": "x"}),
    *("", " ", "nan", "1e3", "-5", "\x00", "\ud800", "x" * 5000, "../../etc", "a.toml", "{0}"),
    *("zilla", "AS", "AS AS KD KD", "hit", "insure", "deposit", "3"),
]
GOOD_BODIES = {
    "settings": {"changes": {"pace": "fast"}},
    "move": {"table": "vegas", "revision": None, "action": "split"},
    "command": {"table": "vegas", "revision": None, "command": "next", "bet": "7.25"},
    "advice": {"table": "vegas", "revision": None, "hint": True},
    "editor/rules": {"rules": {"decks": "2"}},
    "editor/edge": {"rules": {"decks": "6"}},
    "editor/save": {"rules": {"decks": "2"}, "name": "a", "replace": False},
    "history": {"table": "zilla", "before": 2},
    "amount": {"text": "7,50", "addCents": 500},
    "export": {"table": "zilla", "format": "csv", "separator": "tab", "after": 1},
    "history/erase": {"table": "classic"},
    "replay": {"entry": 1},
    "replay/decision": {"entry": 1, "decision": 0, "action": "hit"},
    "grade": {"table": "zilla", "currentGame": True},
    "review": {"table": "zilla", "currentGame": True},
    "drill/question": {"table": "vegas", "kinds": ["soft"]},
    "drill/answer": {
        "table": "vegas",
        "number": 1,
        "cards": "9S 7H",
        "upcard": "AD",
        "action": "hit",
    },
    "count/run": {"length": 10},
    "count/run/answer": {"cards": "AS", "answer": "1"},
    "count/tray/answer": {"halfDecks": 3, "runningCount": 4, "answer": "1"},
    "simulation/start": {"table": "vegas", "study": {"rounds": "x"}},
    "simulation/begin": {"table": "vegas", "question": {"rounds": "10"}},
    "simulation/collect": {"run": 1, "chunk": 0, "start": 0, "numbers": [1]},
    "simulation/answers": {"runs": [1]},
}


def test_no_request_however_odd_fails_or_moves_money(connect, practice):
    casino, chance = practice(), random.Random(1)
    play_at(casino, "zilla", 2, always_stand)
    before = play_at(casino, "vegas", 1)
    client = connect(casino)
    posts = [f"/api/{name}" for name in (*all_routes(), "backup", "restore")]
    assert len(posts) > 25
    for path in posts:
        good = GOOD_BODIES.get(path.removeprefix("/api/"), {"table": "vegas"})
        good = good | ({"revision": before.revision} if "revision" in good else {})
        # Leaving out the bet, or a bet that is fine, would rightly move money.
        bodies = [good | {key: value} for key in good for value in chance.sample(ODD_VALUES, 20)]
        bodies = [body for body in bodies if body.get("bet", "") is not None]
        texts = [json.dumps(body).encode() for body in (good, good | {"extra": 1}, *bodies)]
        for content in (*texts, b"", b"[" * 5000, chance.randbytes(30)):
            answer = client.post(
                path, content=content, headers={"Content-Type": "application/json"}
            )
            assert answer.status_code in (200, 400), (path, content)
    for query in ("table=%00", "table=nowhere", "lang=xx", "table=%ff"):
        assert client.get(f"/api/zilla-history.csv?{query}").status_code == 200
    for path in ("/%00", "/../pyproject.toml", "/api/nothing", "/js/"):
        assert client.get(path).status_code == 404
    assert casino.game_at("vegas").look().view == before.view
