"""The player's place at one table: a command in, the saved result out."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from zilla.core import records
from zilla.core.events import MoveMade
from zilla.core.game import Game
from zilla.core.money import Amount
from zilla.core.moves import Action
from zilla.core.records import RoundRecord, Step
from zilla.core.rules import Rules
from zilla.core.view import View
from zilla.service.practice import Practice
from zilla.service.tables import find_table
from zilla.store import games, history
from zilla.store.database import Database
from zilla.store.games import SavedGame


class Command(StrEnum):
    """What a player can do between rounds."""

    NEXT = "next"
    DEPOSIT = "deposit"
    RESTART = "restart"


@dataclass(frozen=True, slots=True)
class Update:
    """The table as it is now, and the steps that led there. Safe to show in full."""

    table: str
    revision: int
    view: View
    steps: tuple[Step, ...] = ()
    stale: bool = False  # the command was meant for an earlier revision, and was not carried out
    new_rules: bool = False  # the table's rules have changed since this game began

    @property
    def moved(self) -> bool:
        """Whether it answers a move, on which the coach may have something to say."""
        return bool(self.steps) and isinstance(self.steps[0].event, MoveMade)

    @property
    def commands(self) -> tuple[Command, ...]:
        """Those that apply now."""
        view = self.view
        if view.in_round:
            return ()
        if not view.is_broke:
            return Command.NEXT, Command.RESTART
        return (Command.DEPOSIT, Command.RESTART) if view.rules.deposit else (Command.RESTART,)


def usual_bet(view: View) -> Decimal:
    """What is staked if no bet is named: the last one if it can be paid, else the smallest."""
    return view.bet if 0 < view.bet <= view.balance else view.rules.min_bet


class Seat:
    """The database is the truth. The live game is only a cache of its latest revision."""

    def __init__(self, database: Database, table: str, practice: Practice) -> None:
        self.database = database
        self.table = table
        self.saved: SavedGame | None = None  # as last read or written
        self._practice = practice
        self._game: Game | None = None

    def sit_down(self) -> Update:
        """Resume the saved game, or begin the first."""
        if resumed := self.look():
            return resumed
        with self._changing(), self.database.transaction():
            if begun_meanwhile := self.look():
                return begun_meanwhile
            number = history.last_game(self.database, self.table) + 1
            game = self._new_game(self._next_rules(), number)
            # From the clock, so that no window of a removed table of this name fits the new one.
            return self._save(game, time.time_ns() // 1_000_000, self._opening_deal(game))

    def look(self) -> Update | None:
        """The saved game, if there is one. Nothing is dealt or written."""
        with self.database.alone():
            if games.revision(self.database, self.table) is None:
                return None
            return self._update(*self._current())

    def perform(self, command: Command | Action, seen: int, bet: Amount | None = None) -> Update:
        """Carry out a command, if the revision that the player has `seen` is still the latest."""
        with self._changing(), self.database.transaction():
            if games.revision(self.database, self.table) != seen:
                return replace(self.sit_down(), stale=True)
            game, revision = self._current()
            hinted = 0
            steps: list[Step] = []
            if command is Command.NEXT:
                amount = usual_bet(game.view()) if bet is None else bet
                steps = records.watch(game.table, lambda: game.deal(amount))
            elif command is Command.DEPOSIT:
                game.deposit()
                history.add_deposit(self.database, self.table, game.view())
            elif command is Command.RESTART:
                game = self._restart(game)
                steps = self._opening_deal(game)
            else:
                steps = records.watch(game.table, lambda: game.act(command))
                hinted = games.hinted(self.database, self.table)
            return self._save(game, revision + 1, steps, hinted)

    def round_at(self, revision: int) -> tuple[View, RoundRecord] | None:
        """For the coach: the round on the table, unless the game has moved on."""
        with self.database.alone():
            update = self.look()
            if not (update and self.saved and self.saved.snapshot.round):
                return None
            return (update.view, self.saved.snapshot.round) if update.revision == revision else None

    def note_hint(self, revision: int) -> bool:
        """Count the open decision as hinted. False if there is none at that revision any more."""
        view, record = self.round_at(revision) or (None, None)
        if not (view and record and view.legal_actions):
            return False
        return games.note_hint(self.database, self.table, revision, len(record.moves))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """If the change is not saved, the live game must not keep it either."""
        with self.database.alone():
            before = self.saved
            try:
                yield
            except BaseException:
                self.saved = before
                if self._game and (
                    not before or records.snapshot(self._game.table) != before.snapshot
                ):
                    self._game = None
                raise

    def _current(self) -> tuple[Game, int]:
        revision = games.revision(self.database, self.table)
        if not (self._game and self.saved and self.saved.revision == revision):
            with self.database.decoding():
                saved = games.load(self.database, self.table)
                if saved is None:
                    raise LookupError(self.table)
                self._game, self.saved = Game(saved.snapshot.rules), saved
                self._game.table = records.restore(saved.snapshot)
        return self._game, self.saved.revision

    def _save(self, game: Game, revision: int, steps: list[Step], hinted: int = 0) -> Update:
        saved = SavedGame(records.snapshot(game.table), revision)
        games.save(self.database, self.table, saved, hinted)
        if steps and saved.snapshot.round and not steps[-1].view.in_round:
            history.add_round(self.database, self.table, game.view(), saved.snapshot.round, hinted)
        self._game, self.saved = game, saved
        return self._update(game, revision, steps)

    def _update(self, game: Game, revision: int, steps: list[Step] | None = None) -> Update:
        changed = self._next_rules() != game.rules
        return Update(self.table, revision, game.view(), tuple(steps or ()), new_rules=changed)

    def _next_rules(self) -> Rules:
        return find_table(self.database, self.table).rules

    def _restart(self, game: Game) -> Game:
        game.restart()
        if (rules := self._next_rules()) != game.rules:
            game = self._new_game(rules, game.game_number)
        history.add_restart(self.database, self.table, game.view())
        return game

    def _new_game(self, rules: Rules, number: int) -> Game:
        game = self._practice.new_game(rules)
        game.game_number = number
        return game

    @staticmethod
    def _opening_deal(game: Game) -> list[Step]:
        return records.watch(game.table, game.deal) if game.rules.fixed_bet else []
