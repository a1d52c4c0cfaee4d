"""`tzolkin restore` as a real process."""

import asyncio
import gzip
import os
import pty
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.disk import files, formats, restoring
from tests.harness.databases.ruining import overwrite_with_noise, remove_database
from tests.harness.loopback.crashing import audit
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import Launcher, ending, until
from tests.harness.loopback.wire import TOKEN
from tests.promises.pinning import RELEASES

NOBODY = 65534


def released(version):
    return gzip.decompress((RELEASES / version / "games.db.gz").read_bytes())


def every_file(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def changed(data, folder, sql):
    (path := folder / "changed").write_bytes(data)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)
    return path.read_bytes()


def with_flipped_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


async def test_a_whole_game_across_a_backup_a_ruined_database_and_a_restore(launcher, wire):
    party, launcher.settings = Party(launcher), {}  # With real pictures.
    await launcher.start()
    await party.gather()
    await party.turns(20)
    await launcher.caught_up()
    await launcher.stop()
    await launcher.start(IMPATIENT="1")
    [backup] = await until(lambda: list(launcher.folder.glob("data/*/daily-*.gz")))
    await party.turns(5)
    status, _, errors = await launcher.finished("restore", backup.name)
    assert (status, "the bot is running" in errors) == (2, True)
    await launcher.caught_up()
    await launcher.kill()

    remove_database(launcher.database)
    status, _, errors = await launcher.finished("run", DISCORD_TOKEN=TOKEN)
    assert (status, "tzolkin restore" in errors, launcher.database.exists()) == (2, True, False)
    launcher.database.write_bytes(b"ruined" * 999)
    listing = (await launcher.finished("restore"))[1]
    assert re.search(rf"^[-\d]+ \d\d:\d\d +1  [-\d]+ \d\d:\d\d  {backup.name}$", listing, re.M)
    status, output, _ = await launcher.finished("restore", backup.name)
    assert (status, "1 open table will be told" in output) == (0, True)
    [kept] = launcher.folder.glob("data/*/replaced-*-damaged.sqlite3.gz")
    assert gzip.decompress(kept.read_bytes()) == b"ruined" * 999
    assert (await launcher.finished("doctor", DISCORD_TOKEN=TOKEN))[0] == 0

    posts = wire.messages[party.channel]
    del posts[-5:]  # The lost turns' posts, which the audit would count as doubled.
    party.forget_turns_after(20)
    await launcher.start()
    await party.play()
    figures = await audit(launcher, [party])
    assert [figures[name] for name in ("lost", "doubled", "unannounced", "diverged")] == [0] * 4
    assert sum("has gone back" in post["content"] for post in posts) == 1
    assert "unrated" in str(posts[-1])
    assert " ERROR " not in launcher.log


@pytest.mark.parametrize(("version", "pack"), [("0.1.0", bytes), ("0.2.0", gzip.compress)])
async def test_a_copy_from_either_release_under_any_name_starts_a_new_machine(
    launcher, version, pack
):
    (launcher.folder / "my games.txt").write_bytes(pack(released(version)))
    assert (await launcher.finished("restore", "my games.txt"))[0] == 0
    assert launcher.database.stat().st_mode & 0o777 == 0o600
    channels = [
        channel
        for (channel,) in launcher.rows("SELECT channel_id FROM tables WHERE closed_at IS NULL")
    ]
    launcher.wire.guild_of |= dict.fromkeys(channels, 1 << 22)
    await launcher.start()
    await launcher.caught_up()
    told = [str(launcher.wire.messages[channel]).count("has gone back") for channel in channels]
    assert told == [1] * len(channels) != []
    assert " ERROR " not in launcher.log


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data, _: b"", "empty"),
        (lambda data, _: gzip.compress(b""), "empty"),
        (lambda data, _: data[:-100], "cut short"),
        (lambda data, _: data[:8192], "cut short"),
        (lambda data, _: gzip.compress(data)[:-4], "cut short"),
        (lambda data, _: with_flipped_bit(gzip.compress(data)), "damaged"),
        (lambda data, _: data[:-4096] + b"\xff" * 4096, "damaged"),
        (lambda data, _: b"Dear diary, " * 99, "not a database"),
        (lambda _, folder: changed(b"", folder, "CREATE TABLE recipes (name)"), "another program"),
        (lambda data, folder: changed(data, folder, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_an_unusable_file_is_refused_in_one_line_and_nothing_changes(tmp_path, spoil, reason):
    (folder := tmp_path / "data").mkdir()
    (database := folder / "games.db").write_bytes(released("0.2.0"))
    (backup := tmp_path / "copy").write_bytes(spoil(released("0.2.0"), tmp_path))
    before = every_file(tmp_path)
    with pytest.raises(restoring.NotRestored, match=rf"\ACannot restore .*{reason}.*changed\.\Z"):
        restoring.restore(database, backup, 0, print)
    assert (every_file(tmp_path), list(folder.iterdir())) == (before, [database])


async def test_a_missing_file_and_another_programs_database_get_status_2(launcher):
    assert "no backups" in (await launcher.finished("restore"))[1]
    status, _, errors = await launcher.finished("restore", "nothing.gz")
    assert (status, errors.count("\n"), launcher.database.parent.exists()) == (2, 1, False)
    launcher.database.parent.mkdir()
    launcher.database.write_bytes(theirs := changed(b"", launcher.folder, "CREATE TABLE a (b)"))
    (launcher.folder / "copy").write_bytes(released("0.2.0"))
    status, _, errors = await launcher.finished("restore", "copy")
    assert (status, "another program" in errors, launcher.database.read_bytes()) == (
        2,
        True,
        theirs,
    )


async def test_doctor_fails_an_empty_file(launcher):
    launcher.database.parent.mkdir()
    launcher.database.touch()
    status, output, _ = await launcher.finished("doctor", DISCORD_TOKEN=TOKEN)
    assert (status, "it is empty" in output) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "status"), [(b"n\n", 1), (b"y\n", 0)])
async def test_it_asks_first_on_a_terminal(launcher, typed, status):
    (launcher.folder / "copy").write_bytes(released("0.2.0"))
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed)
    ended, output, _ = await ending(await launcher.launch("restore", "copy", stdin=terminal))
    os.close(keyboard), os.close(terminal)
    assert (ended, "Restore it?" in output, launcher.database.exists()) == (
        status,
        True,
        not status,
    )


async def test_a_kill_at_any_point_leaves_the_old_database_or_the_new(launcher, parties):
    def turns(database):
        formats.require_safe_to_open(database)
        with formats.connected(database, "rw") as connection:
            formats.require_whole(connection)
            return connection.execute("SELECT count(*) FROM turns").fetchone()[0]

    await launcher.finished("backup", "copy.gz")
    await parties[0].turns(3)
    await launcher.kill()
    assert files.beside(launcher.database, "-wal").stat().st_size, "the latest turns are in the log"
    killer = await launcher.launch("data", "copy.gz", script="killing_a_restore.py")
    assert (await ending(killer))[0] == 0

    tries = sorted(launcher.folder.glob("tries/*"), key=lambda folder: int(folder.name))
    found = [turns(folder / "games.db") for folder in tries]
    assert (len(found) > 30, set(found), found) == (True, {7, 4}, sorted(found, reverse=True))
    for folder, count in zip(tries, found, strict=True):
        if count == 4:
            [kept] = folder.glob("*/replaced-*.gz")
            assert restoring.contents_of(kept, folder / "games.db").tables == 2
    restoring.restore(tries[20] / "games.db", launcher.folder / "copy.gz", 0, print)
    assert not [*tries[20].glob("*-scratch-*"), *tries[20].rglob("*.partial")]


async def test_a_database_that_was_moved_aside_with_its_log_is_restored_whole(launcher, parties):
    await launcher.kill()
    launcher.database.parent.rename(launcher.folder / "aside")
    assert (await launcher.finished("restore", "aside/games.db"))[0] == 0
    assert launcher.rows("SELECT count(*) FROM turns") == [(4,)]


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can do this")
@pytest.mark.parametrize("ruin", [remove_database, overwrite_with_noise])
async def test_a_restore_by_root_leaves_files_that_the_service_can_open(wire, ruin):
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        async with Launcher(wire, folder, forks=True, NO_PICTURES="1", NO_WORKERS="1") as launcher:
            database = launcher.database
            database.parent.mkdir(0o700)
            os.chown(database.parent, NOBODY, NOBODY)  # As systemd's StateDirectory leaves it.
            (folder / "copy").write_bytes(released("0.2.0"))
            shutil.copy(folder / "copy", database)
            status, output, _ = await launcher.finished("doctor", DISCORD_TOKEN=TOKEN)
            assert (status, f"chown -R {NOBODY}:{NOBODY}" in output) == (1, True)

            await asyncio.to_thread(ruin, database)
            assert (await launcher.finished("restore", "copy"))[0] == 0
            assert (await launcher.finished("doctor", DISCORD_TOKEN=TOKEN))[0] == 0
            assert {path.stat().st_uid for path in database.parent.rglob("*")} == {NOBODY}
