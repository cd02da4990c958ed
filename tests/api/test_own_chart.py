import base64
import json
import zlib

import pytest

from tests.support import always_stand, play_at, run_zilla
from zilla import Rules
from zilla.odds import Chart, basic_strategy, house_edge

VEGAS = Rules.preset("vegas")
HEADER = "Hand,2,3,4,5,6,7,8,9,10,A\n"
STANDS_ON_16 = HEADER + "16" + ",S" * 10


def upload(client, text):
    deflated = base64.b64encode(zlib.compress(text.encode())).decode()
    return client.api("own-chart/read", table="vegas", name="my.csv", deflated=deflated)


def test_a_change_is_priced_exactly_and_kept_for_its_table(connect, casino):
    client = connect(casino)
    changed = client.api("own-chart/change", table="vegas", cell="hard 20 10", entry="H")
    edge = house_edge(VEGAS, basic_strategy(VEGAS).replace({("hard", 20, 10): "H"}))
    assert f"House edge {edge:.2%}" in changed["edge"]
    cost = f"−€{500 * (edge - house_edge(VEGAS)):.2f}"
    assert [(d["moves"], d["cost"]) for d in changed["dearest"]] == [("Hit instead of Stand", cost)]
    assert connect(casino).api("own-chart", table="vegas")["chart"] == changed
    for cell, entry in (("hard 99 10", "H"), ("hard 16 10", "P"), ("", "S")):
        assert "refused" in client.api("own-chart/change", table="vegas", cell=cell, entry=entry)
    dealer = client.api("own-chart/start", table="vegas", start="dealer")
    assert "5.68%" in dealer["edge"]
    assert client.api("own-chart/start", table="vegas", start="basic")["changed"] == []


def test_a_chart_is_made_of_the_moves_really_played(connect, practice):
    casino = practice("TS TH 6D 9C  TD TC 6H 9D  TS TH 6C 9H 2C  9S 6H 2D 9C")
    client = connect(casino)
    refused = client.api("own-chart/start", table="vegas", start="played")["refused"]
    assert refused["code"] == "no_moves_yet"
    play_at(casino, "vegas", 2, always_stand)
    play_at(casino, "vegas", 1)
    play_at(casino, "vegas", 1, always_stand)
    played = client.api("own-chart/start", table="vegas", start="played")
    changed = {key: played["entries"][key] for key in played["changed"]}
    assert changed == {"hard 16 10": "S", "hard 11 6": "S"}
    assert "last 5 moves" in played["notice"]


def test_a_file_names_its_gaps_and_a_bad_one_changes_nothing(connect, casino):
    client = connect(casino)
    read = upload(client, STANDS_ON_16.ljust(64 * 1024, "\n"))
    assert "Hard totals 4–15 · 17–20; Soft totals 12–A,9; Pairs 2,2–A,A." in read["notice"]
    assert "my.csv: Row 2, column K" in upload(client, STANDS_ON_16 + "?")["refused"]["message"]
    assert "64 KB at most" in upload(client, "\n" * 10**7)["refused"]["message"]
    text = client.post("/api/own-chart/write?lang=de", json={"table": "vegas"}).json()["text"]
    assert "16" + ";H" * 10 in text.splitlines()
    assert upload(client, text) == read | {"notice": ""}


@pytest.mark.parametrize("options", [["--format", "csv"], ["--lang", "de", "--separator", "tab"]])
def test_the_command_writes_a_chart(tmp_path, options):
    (tmp_path / "my.csv").write_text(run_zilla("chart", "--table", "vegas", *options).stdout)
    assert Chart.read(tmp_path / "my.csv") == basic_strategy(VEGAS)


def test_the_command_prices_a_chart(tmp_path):
    (tmp_path / "my.csv").write_text(STANDS_ON_16)
    command = ("chart", "--table", "vegas", "--strategy", str(tmp_path / "my.csv"))
    edge = house_edge(VEGAS, Chart.read(tmp_path / "my.csv"))
    shown = run_zilla(*command).stdout
    assert f"House edge {edge:.2%}" in shown
    assert "not in the file, and follow basic strategy: Hard totals 4–15" in shown
    report = json.loads(run_zilla(*command, "--json").stdout)
    costs = [each["cost"] for each in report["differences"]]
    assert [report["house_edge"], report["basic_edge"] + sum(costs)] == pytest.approx([edge] * 2)
    assert (len(costs), len(report["left_out"])) == (5, 35)
