"""A player's own strategy, and results in a notebook."""

from xml.etree import ElementTree

import pytest

from tests.support import cases, hit_to_17
from zilla import Rules, ZillaError
from zilla.odds import Chart, basic_strategy
from zilla.simulation import Counting, simulate, simulate_sessions

VEGAS = Rules.preset("vegas")


@pytest.mark.parametrize(
    "case", cases("habits"), ids=lambda case: f"{case['name']} {case['table']}"
)
def test_a_habit_costs_its_exact_edge(case):
    rules = Rules.preset(case["table"], reshuffle_below=416)
    make = Chart.like_the_dealer if case["name"] == "like the dealer" else Chart.never_bust
    edge = simulate(rules, 4_000_000, seed=1, strategy=make(rules)).house_edge
    assert abs(edge.value - case["edge"]) < 3.5 * edge.stderr


def test_a_function_is_played_as_its_chart():
    for run in (simulate, simulate_sessions):
        by_chart = run(VEGAS, rounds=200, seed=1, strategy=Chart.like_the_dealer(VEGAS))
        assert run(VEGAS, rounds=200, seed=1, strategy=hit_to_17) == by_chart
        assert run(VEGAS, rounds=200, seed=1) != by_chart
    assert simulate(VEGAS, 9999, seed=1, strategy=basic_strategy(VEGAS)) == simulate(
        VEGAS, 9999, seed=1
    )


def test_a_function_that_looks_at_the_shoe_is_refused():
    def counter(view):
        return "stand" if view.unseen[10] > 60 else hit_to_17(view)

    with pytest.raises(ZillaError):
        simulate(VEGAS, 1000, strategy=counter)


def drawn(result):
    return ElementTree.fromstring(f"<div>{result._repr_html_()}</div>")


def test_results_draw_themselves_in_a_notebook():
    flat = simulate(VEGAS, 100_000, seed=1)
    assert f"House edge{flat.house_edge.value:.3%}" in "".join(drawn(flat).itertext())
    counted = drawn(simulate(VEGAS, 100_000, seed=1, counting=Counting(ramp={2: 8})))
    assert "8 from +2" in "".join(counted.itertext())
    assert len(counted.findall(".//polyline")) == 1
    assert len(drawn(simulate_sessions(VEGAS, 100, 20, 50, seed=1)).findall(".//polyline")) == 5
    assert drawn(simulate(VEGAS, 1, seed=1, counting=Counting())).find(".//svg") is None
