import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support import ROOT, exported, play_at, run_zilla
from zilla import Action, ZillaError
from zilla.service.backups import back_up, restore
from zilla.service.casino import Casino, database_path


@pytest.fixture
def backup(casino, tmp_path):
    play_at(casino, "zilla", 3)
    back_up(casino, tmp_path / "backup")
    return tmp_path / "backup"


def changed(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement)

    return change


def grown(path):
    with path.open("ab") as file:
        file.truncate(2**30 + 1)


def test_a_restore_reaches_open_windows_and_keeps_what_it_replaces(casino, backup):
    then, history = casino.game_at("zilla").look(), exported(casino)
    now, later_history = play_at(casino, "zilla", 2), exported(casino)
    said = run_zilla("restore", str(backup))
    assert said.returncode == 0
    assert casino.game_at("zilla").perform(Action.HIT, now.revision).stale
    assert (casino.game_at("zilla").look().view, exported(casino)) == (then.view, history)
    (kept,) = database_path().parent.glob("*before-restore*")
    assert kept.name in said.stdout
    restore(casino, kept)
    assert exported(casino) == later_history


@pytest.mark.parametrize(
    ("mishap", "code"),
    [
        (lambda path: path.unlink(), "backup_missing"),
        (lambda path: path.write_text(""), "not_a_backup"),
        (lambda path: path.write_text("time,kind\n" * 99), "not_a_backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "backup_damaged"),
        (changed("UPDATE games SET shoe = 'XX'"), "backup_damaged"),
        (changed("DROP TABLE grades"), "backup_damaged"),
        (changed("CREATE TRIGGER t AFTER INSERT ON games BEGIN SELECT 1; END"), "backup_damaged"),
        (changed("PRAGMA user_version = 99"), "backup_newer"),
        (grown, "backup_too_large"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(casino, backup, mishap, code):
    before = play_at(casino, "zilla", 1)
    files = set(database_path().parent.iterdir())
    mishap(backup)
    with pytest.raises(ZillaError) as refusal:
        restore(casino, backup)
    assert refusal.value.code == code
    assert casino.game_at("zilla").look().revision == before.revision
    assert set(database_path().parent.iterdir()) == files


def test_a_backup_replaces_a_damaged_file_which_is_kept(casino, backup):
    history = exported(casino)
    casino.close()
    database_path().write_text("not a database" * 99)
    with closing(Casino.for_play()) as damaged:
        assert restore(damaged, backup).read_text() == "not a database" * 99
        assert damaged.is_saved
    with closing(Casino.for_play()) as restored:
        assert exported(restored) == history


def test_a_save_of_1_0_serves_as_a_backup_and_is_left_as_it_is(casino, tmp_path):
    old = tmp_path / "old"
    shutil.copy(ROOT / "tests" / "fixtures" / "format-1-ungraded.sqlite3", old)
    before = old.read_bytes()
    restore(casino, old)
    assert casino.game_at("vegas").look().view.hand_index == 1
    assert [path.read_bytes() for path in tmp_path.glob("old*")] == [before]


def test_a_backup_overwrites_only_a_backup(casino, backup, tmp_path):
    back_up(casino, backup)
    (tmp_path / "letter").write_text("Dear")
    for other in (tmp_path / "letter", database_path(), tmp_path, tmp_path / "no" / "folder"):
        with pytest.raises(ZillaError):
            back_up(casino, other)
    assert (tmp_path / "letter").read_text() == "Dear"
