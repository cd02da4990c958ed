from itertools import groupby

import pytest

from zilla.coach.counting_drill import Tray


@pytest.mark.parametrize(
    ("said", "grade"),
    [(-10, "right"), (-9, "close"), (-11, "close"), (-13, "wrong"), (-20, "wrong"), (-7, "wrong")],
)
def test_minus_ten_with_one_deck_left(said, grade):
    assert Tray(half_decks=10, running_count=-10).grade(said) == grade


def test_every_tray_accepts_one_narrow_range():
    for tray in (Tray(half, count) for half in range(1, 12) for count in range(-20, 21)):
        answers = [tenths / 10 for tenths in range(-450, 451, 5)]
        runs = [list(run) for accepted, run in groupby(answers, tray.accepts) if accepted]
        assert len(runs) == 1
        assert tray.true_count - 2 <= runs[0][0] <= runs[0][-1] <= tray.true_count + 2
        assert tray.grade(round(tray.true_count, 1)) == "right"
