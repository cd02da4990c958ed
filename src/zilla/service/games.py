"""The game at one table: a command in, the saved result out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from zilla.core import records
from zilla.core.events import MoveMade
from zilla.core.money import Amount
from zilla.core.moves import Action
from zilla.core.players import Player
from zilla.core.records import RoundRecord, Step
from zilla.core.rules import Rules
from zilla.core.table import Table
from zilla.core.view import View
from zilla.service.practice import Practice
from zilla.service.tables import NamedTable, Tables
from zilla.store import games, history
from zilla.store.database import Database
from zilla.store.games import SavedGame
from zilla.store.schema import OWNER


class Command(StrEnum):
    """What a player can do between rounds."""

    NEXT = "next"
    DEPOSIT = "deposit"
    RESTART = "restart"


@dataclass(frozen=True, slots=True)
class Update:
    """The table as it is now, and the steps that led there. Safe to show in full."""

    table: NamedTable
    revision: int
    view: View
    steps: tuple[Step, ...] = ()
    stale: bool = False  # the command was meant for an earlier revision, and was not carried out

    @property
    def new_rules(self) -> bool:
        """Whether the table's rules have changed since this game began."""
        return self.table.rules != self.view.rules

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


class LiveGame:
    """The database is the truth. The table in memory is only a cache of its latest revision."""

    def __init__(self, database: Database, table_id: int, practice: Practice) -> None:
        self._database = database
        self._id = table_id
        self._practice = practice
        self._cached: Table | None = None
        # As last read or written, so that play can go on when the file fails.
        self.table: NamedTable | None = None
        self.saved: SavedGame | None = None

    def sit_down(self) -> Update:
        """Resume the saved game, or begin the first. One that is still unplayed takes new rules."""
        if resumed := self._resumed():
            return resumed
        with self._changing():
            if begun_meanwhile := self._resumed():
                return begun_meanwhile
            rules, unplayed = self._named().rules, self.look()
            table = self._new_table(rules, unplayed.view.game_number if unplayed else 1)
            history.change_restart(self._database, self._id, table.game_number, rules)
            revision = unplayed.revision + 1 if unplayed else games.fresh_revision()
            return self._save(table, revision, _opening_deal(table))

    def look(self) -> Update | None:
        """The saved game, if there is one. Nothing is dealt or written."""
        with self._database.thread_lock():
            current = self._current()
            return self._update(*current) if current else None

    def perform(self, command: Command | Action, seen: int, bet: Amount | None = None) -> Update:
        """Carry out a command, if the revision that the player has `seen` is still the latest."""
        with self._changing():
            current = self._current()
            if not current or current[1] != seen:
                return replace(self.sit_down(), stale=True)
            table, revision = current
            player, hinted = table.players[OWNER], 0
            steps: list[Step] = []
            if command is Command.NEXT:
                table.bet(player, usual_bet(table.view_of(player)) if bet is None else bet)
                steps = records.watch(table, table.deal)
            elif command is Command.DEPOSIT:
                table.deposit(player)
                history.add_deposit(self._database, self._id, OWNER, table.view_of(player))
            elif command is Command.RESTART:
                table = self._restart(table)
                steps = _opening_deal(table)
            else:
                steps = records.watch(table, lambda: table.act(command))
                hinted = games.hinted(self._database, self._id)
            return self._save(table, revision + 1, steps, hinted)

    def round_at(self, revision: int) -> tuple[View, RoundRecord] | None:
        """For the coach: the round on the table, unless the game has moved on."""
        with self._database.thread_lock():
            update = self.look()
            if not (update and self.saved and self.saved.snapshot.round):
                return None
            return (update.view, self.saved.snapshot.round) if update.revision == revision else None

    def note_hint(self, revision: int) -> bool:
        """Count the open decision as hinted. False if there is none at that revision any more."""
        view, record = self.round_at(revision) or (None, None)
        if not (view and record and view.legal_actions):
            return False
        return games.note_hint(self._database, self._id, revision, len(record.moves))

    def _resumed(self) -> Update | None:
        with self._database.thread_lock():
            update = self.look()
            outdated = update and update.new_rules and self.saved and _is_unplayed(self.saved)
            return None if outdated else update

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """A transaction. If the change is not saved, the cached table must not keep it either."""
        with self._database.thread_lock():
            before = self.saved
            try:
                with self._database.transaction():
                    yield
            except BaseException:
                self.saved = before
                if self._cached and not (
                    before and before.snapshot == records.snapshot(self._cached)
                ):
                    self._cached = None
                raise

    def _current(self) -> tuple[Table, int] | None:
        revision = games.revision(self._database, self._id)
        if not (self._cached and self.saved and self.saved.revision == revision):
            saved = games.load(self._database, self._id)
            if saved is None:
                return None
            with self._database.decoding():
                self._cached, self.saved = records.restore(saved.snapshot), saved
        return self._cached, self.saved.revision

    def _save(self, table: Table, revision: int, steps: list[Step], hinted: int = 0) -> Update:
        saved = SavedGame(records.snapshot(table), revision)
        games.save(self._database, self._id, saved, hinted)
        record = saved.snapshot.round
        if steps and record and not table.to_act:
            boxes = [table.view(box) for box in record.boxes_of(OWNER)]
            history.add_round(self._database, self._id, OWNER, boxes, record.moves, record, hinted)
        self._cached, self.saved = table, saved
        return self._update(table, revision, steps)

    def _update(self, table: Table, revision: int, steps: list[Step] | None = None) -> Update:
        view = table.view_of(table.players[OWNER])
        return Update(self._named(), revision, view, tuple(steps or ()))

    def _named(self) -> NamedTable:
        self.table = Tables(self._database).find(self._id)
        return self.table

    def _restart(self, table: Table) -> Table:
        table.restart()
        if (rules := self._named().rules) != table.rules:
            table = self._new_table(rules, table.game_number)
        history.add_restart(self._database, self._id, OWNER, table.view_of(table.players[OWNER]))
        return table

    def _new_table(self, rules: Rules, game_number: int) -> Table:
        table = self._practice.new_table(rules)
        table.game_number = game_number
        table.players[OWNER] = Player(chips=rules.starting_balance)
        return table


def _opening_deal(table: Table) -> list[Step]:
    if not table.rules.fixed_bet:
        return []
    table.bet(table.players[OWNER])
    return records.watch(table, table.deal)


def _is_unplayed(saved: SavedGame) -> bool:
    """Whether the game has no round yet, or only the one that a fixed-bet table deals unasked."""
    game = saved.snapshot
    if game.round is None:
        return game.round_number == 0
    dealt_unasked = game.rules.fixed_bet and game.round_number == 1 and not game.round.moves
    return dealt_unasked and bool(records.played_again(game.rules, game.round).to_act)
