import random

import pytest

from zilla.api.company import Painter
from zilla.language.catalogue import language
from zilla.service.boxes import Boxes
from zilla.service.updates import own_views


@pytest.mark.parametrize("table", ["zilla", "vegas", "european"])
def test_what_the_painter_keeps_between_steps_changes_no_frame(practice, table):
    casino, chance, words = practice(), random.Random(1), language("en")
    Boxes(casino, table).take(4)
    update = Boxes(casino, table).fill_with_computers(style="hunch")
    compared = 0
    while compared < 600:
        command = chance.choice(update.view.legal_actions or update.commands[:1])
        update = casino.game_at(table).perform(command, update.revision)
        drawn = Painter(words, update.roster).steps(update.steps, update.view)
        views = own_views(update.steps, update.roster.mine, update.view)
        for shown, step, own in zip(drawn, update.steps, views, strict=True):
            assert shown.frame == Painter(words, update.roster).frame(step.views, own)
            compared += 1
