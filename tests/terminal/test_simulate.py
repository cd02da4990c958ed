"""zilla simulate, for a counter."""

import json
import shlex

import pytest

from zilla import Rules
from zilla.odds import basic_strategy
from zilla.simulation import simulate
from zilla.simulation.parsing import format_ramp

SEEDED = ("simulate", "--table", "vegas", "--seed", "1", "--rounds", "3M")


def test_a_spread_gives_a_ramp_that_gives_the_same_figures(zilla):
    counter = (*SEEDED, "--count", "ko", "--bankroll", "9,000", "--json")
    found = json.loads(zilla(*counter, "--spread", "1-12").out)["counting"]
    again = json.loads(zilla(*counter, "--ramp", format_ramp(found["ramp"])).out)["counting"]
    assert found["ramp"][-1][1] == 12
    assert again == found | {"ramp_goal": None}


def test_the_answer_leads_with_the_hour_and_names_the_bankroll_that_would_do(zilla):
    out = zilla(*SEEDED, "--spread", "12", "--sit-out-below", "0", "--bankroll", "500").out
    labels = [line.split("  ")[0] for line in out.splitlines()[2:5]]
    assert labels == ["Money an hour", "Risk of ruin with €500", "Hours to N0"]
    assert all(words in out for words in ("no ramp within this spread", "Sit out", "one hour in"))


@pytest.mark.parametrize(("versus", "title"), [("downtown", "Downtown"), ("Red 7", "Red 7")])
def test_two_tables_or_counts_stand_side_by_side(zilla, versus, title):
    asked = (*SEEDED, "--spread", "8", "--versus", versus)
    out = zilla(*asked).out
    assert title in out
    both = json.loads(zilla(*asked, "--json").out)
    (row,) = (line for line in out.splitlines() if line.startswith("Money an hour"))
    for result in (both, both["versus"]):
        assert f"€{result['counting']['hourly_win']['value']:.2f}" in row


def test_a_chart_in_a_file_is_played_and_its_missing_rows_follow_basic_strategy(zilla, tmp_path):
    (tmp_path / "mine.csv").write_text(",2,3,4,5,6,7,8,9,10,A\n11" + ",S" * 10)
    vegas = Rules.preset("vegas")
    chart = basic_strategy(vegas).replace({("hard", 11, up): "S" for up in range(2, 12)})
    asked = (*SEEDED, "--strategy", tmp_path / "mine.csv")
    played = zilla(*asked, "--json")
    assert json.loads(played.out)["mean"] == simulate(vegas, 3e6, seed=1, strategy=chart).mean
    assert "basic strategy" in played.err
    assert "by your own chart" in zilla(*asked).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--seed", "-1"), "seed must be a whole number from 0"),
        (("--ramp", "1:2", "--versus", "ko"), "means something else in each"),
        (("--spread", "5-60"), "is not a spread"),
        (("--spread", "8", "--sessions", "5"), "Sessions need a ramp"),
        (("--indices", "some"), "indices must be a whole number"),
        (("--others", "7"), "from 0 to 6"),
    ],
)
def test_a_refusal_names_its_cause(zilla, arguments, cause):
    refused = zilla("simulate", "--table", "vegas", *arguments)
    assert (refused.code, cause in refused.err) == (2, True)


def test_the_last_line_is_the_command_that_makes_it_the_plan(zilla, tmp_path):
    table = tmp_path / "my casino.toml"
    table.write_text('extends = "vegas"')
    asked = ("simulate", "--table", table, *SEEDED[3:], "--count", "ko", "--spread", "8")
    zilla("plan", "--table", table, "--indices", 0, "--insure-from", 3)
    zilla(*shlex.split(zilla(*asked).out.splitlines()[-1])[1:])
    saved = json.loads(zilla("plan", "--table", table, "--json").out)["plan"]["counting"]
    assert saved["ramp"] == json.loads(zilla(*asked, "--json").out)["counting"]["ramp"]
    assert (saved["count"], saved["insure_from"]) == ("ko", None)
