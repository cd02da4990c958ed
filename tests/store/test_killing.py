"""kill -9 at any moment of play loses nothing that was answered."""

import multiprocessing
import os
import random
import time
from contextlib import closing, suppress

from zilla.service.casino import Casino
from zilla.service.games import Command
from zilla.service.history import History

KILLS = 200


def play_for_ever(answers, seed, home):
    os.environ["ZILLA_HOME"] = home
    chance = random.Random(seed)
    game = Casino.for_play().game_at("vegas")
    update = game.sit_down()
    while True:
        answers.send((update.revision, update.view))
        command = chance.choice(update.view.legal_actions or update.commands[:1])
        bet = "50" if command is Command.NEXT and update.view.balance >= 50 else "5"
        update = game.perform(command, update.revision, bet)


def last_answer_before_a_kill(context, seed):
    ours, theirs = context.Pipe(duplex=False)
    player = context.Process(target=play_for_ever, args=(theirs, seed, os.environ["ZILLA_HOME"]))
    player.start()
    theirs.close()
    answer = ours.recv()
    time.sleep(random.Random(seed).uniform(0, 0.02))
    player.kill()
    player.join()
    with suppress(EOFError, OSError):
        while True:
            answer = ours.recv()
    return answer


def test_every_answered_move_survives_and_the_history_adds_up():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.store.test_killing"])
    for seed in range(KILLS):
        revision, view = last_answer_before_a_kill(context, seed)
        with closing(Casino.for_play()) as casino:
            resumed = casino.game_at("vegas").sit_down()
            # One more move may have been saved but not yet answered.
            assert resumed.revision in (revision, revision + 1)
            assert resumed.revision > revision or resumed.view == view
            now = resumed.view
            paid = casino.database.value("SELECT total(net + deposit) FROM history") / 100
            assert 500 + paid == now.balance + now.staked * now.in_round
    with closing(Casino.for_play()) as casino:
        assert casino.database.value("PRAGMA integrity_check") == "ok"
        rounds = [e.round for e in History(casino).oldest_first() if e.kind == "round"]
    assert rounds == list(range(1, now.round_number + 1 - now.in_round))
    assert len(rounds) > KILLS / 10
