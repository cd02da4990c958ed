"""kill -9 at any statement of a migration leaves a save that opens whole."""

import json
import os
import shutil
import signal
from contextlib import closing

import pytest

from tests.store.forking import FORKS
from tests.store.test_formats import FIXTURES, contents, install, without_later_fields
from zilla.service.casino import Casino, database_path
from zilla.store import schema
from zilla.store.database import Database

STATEMENTS = len(schema.MIGRATIONS[1].split(";"))


def migrate_until(statement, path):
    run, left = Database.rows, [statement]

    def run_or_die(database, query, parameters=()):
        if database._connection.in_transaction:
            left[0] -= 1
            if left[0] < 0 or query == "COMMIT":
                os.kill(os.getpid(), signal.SIGKILL)
            # So that half-done work reaches the disk, as it does with a long history.
            database._connection.execute("PRAGMA cache_size = 1")
        return run(database, query, parameters)

    Database.rows = run_or_die
    Database(path)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["1", "1-ungraded"])
def test_a_migration_that_is_killed_is_done_again(version):
    stored = json.loads((FIXTURES / f"format-{version}.json").read_text())
    for statement in (*range(0, STATEMENTS, 4), 2 * STATEMENTS):
        install(version)
        program = FORKS.Process(target=migrate_until, args=(statement, database_path()))
        program.start()
        program.join()
        assert program.exitcode == -signal.SIGKILL
        with closing(Casino.for_play()) as casino:
            assert without_later_fields(contents(casino), stored) == stored
        shutil.rmtree(database_path().parent)
