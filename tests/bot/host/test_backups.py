"""Good backups outlive a lost or damaged database, and erased people do not outlive their time."""

import asyncio
import gzip
import shutil
import time
from contextlib import suppress
from unittest.mock import patch

import pytest

from bot import upkeep
from bot.host.clocks.pace import DAY
from bot.store import checking
from bot.store.database import Store
from bot.store.disk import backups, copying, files, formats, restoring
from bot.store.disk.copying import BackupFailed
from bot.store.disk.formats import UnusableDatabase
from bot.store.statements import Statement
from tests.harness.databases.ruining import remove_database, zero_a_page

NOTE = "go for skulls"


def unpacked(backup):
    return gzip.decompress(backup.read_bytes())


def kept(database):
    return [backup.path for backup in backups.listed(database)]


async def back_up_on(world, days):
    """Do what the bot does each hour, on those days from now."""
    now = world.host.now()
    for day in days:
        with patch.object(world.host, "now", return_value=now + day * DAY):
            await upkeep.back_up(world.host)


async def test_seven_dailies_are_kept_and_other_copies_for_a_month(world):
    database, now = world.database, time.time()
    await backups.before_upgrade(database, 1, now)
    await copying.copy(database, files.backups_folder(database) / "daily-2020-01-01.sqlite3")
    await copying.copy(database, own := files.backups_folder(database) / "daily-mine.sqlite3")
    counts = {}
    for half_day in range(66):
        await backups.daily(database, now + half_day * DAY / 2)
        kinds = [backup.kind for backup in backups.listed(database)]
        counts[half_day / 2] = kinds.count("daily"), kinds.count("before-upgrade")
    assert (counts[2], counts[29], counts[32], own.exists()) == ((3, 1), (7, 1), (7, 0), True)


async def test_a_disk_with_no_room_for_a_backup_is_warned_of(world, monkeypatch):
    usage = shutil.disk_usage(world.database)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=10**9))
    assert not backups.lack_of_room(world.database)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=10**7))
    assert "nearly full: 10.0 MB is free" in backups.lack_of_room(world.database)


@pytest.mark.parametrize("days", [365, -365, 3, -3])
async def test_a_copy_taken_under_a_wrong_date_spares_the_others_and_lapses(world, days):
    database, now = world.database, time.time()
    await backups.before_upgrade(database, 1, now)
    for day in range(-6, 1):
        await backups.daily(database, now + day * DAY)
    before = kept(database)
    await backups.daily(database, now + days * DAY)
    assert set(before) <= set(kept(database))
    for day in range(10):
        await backups.daily(database, now + day * DAY)
    names = [
        time.strftime("daily-%Y-%m-%d.sqlite3.gz", time.gmtime(now + day * DAY))
        for day in range(3, 10)
    ]
    assert [path.name for path in backups.dailies(database)] == names
    assert len(kept(database)) == 8


@pytest.mark.parametrize("loss", ["missing", "no bytes", "no games"])
async def test_a_lost_database_is_refused_while_its_backups_hold_games(world, loss, tmp_path):
    await world.under_way()
    database = world.database
    await backups.daily(database, time.time())
    await world.env.bot.stop_hosting()
    remove_database(database)
    if loss == "no bytes":
        database.touch()
    if loss == "no games":
        await (fresh := Store(tmp_path / "fresh.db")).open()
        await fresh.close()
        fresh.path.rename(database)
    with pytest.raises(UnusableDatabase, match=r"tzolkin restore.*To start afresh.*-backups away"):
        await Store(database).open()
    assert database.exists() == (loss != "missing")
    with pytest.raises(UnusableDatabase, match="tzolkin restore"):  # What `doctor` asks.
        await checking.report(database) if database.exists() else checking.require_may_be_made(
            database
        )

    files.backups_folder(database).rename(tmp_path / "moved away")
    await world.restart()
    await world.start_game()


async def test_a_new_bot_whose_backups_hold_no_game_starts(world):
    await backups.daily(world.database, time.time())
    await world.restart(meanwhile=lambda: remove_database(world.database))
    await world.start_game()


async def test_copies_of_a_damaged_database_do_not_replace_the_sound_ones(world):
    await world.under_way()
    database, now = world.database, time.time()
    await backups.daily(database, now)
    await world.env.bot.stop_hosting()
    zero_a_page(database, "results")
    for day in range(1, 40, 4):
        with pytest.raises(BackupFailed, match=r"damaged|malformed"):
            await backups.daily(database, now + day * DAY)
    [sound] = files.backups_folder(database).iterdir()
    assert restoring.contents_of(sound, database).tables == 1
    with pytest.raises(UnusableDatabase, match="tzolkin restore"):
        await checking.report(database)


async def test_a_backup_unpacked_beside_a_stale_log_is_refused(world, tmp_path):
    await world.under_way()
    await backups.daily(world.database, time.time())
    [backup] = backups.dailies(world.database)
    await world.under_way(3, world.guild.create_text_channel("later"))
    await world.host.store.flush()
    await world.moves(1)

    by_hand = tmp_path / "killed.sqlite3"
    shutil.copy(f"{world.database}-wal", f"{by_hand}-wal")
    by_hand.write_bytes(unpacked(backup))
    for use in (checking.report(by_hand), Store(by_hand).open()):
        with pytest.raises(UnusableDatabase, match="left from another database"):
            await use
    assert by_hand.read_bytes() == unpacked(backup)

    with formats.connected(by_hand, "rw") as careless:  # As an earlier release would mix them.
        careless.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with pytest.raises(UnusableDatabase, match="tzolkin restore"):
        await checking.report(by_hand)


async def test_doctor_finds_turns_that_do_not_match_their_game(world):
    await world.under_way()
    assert "1 open tables" in await checking.report(world.database)
    await world.host.store.transaction(Statement("UPDATE tables SET turn = turn + 1"))
    with pytest.raises(UnusableDatabase, match="do not match"):
        await checking.report(world.database)


@pytest.mark.parametrize("cause", ["the bot was off", "copies fail"])
async def test_an_erased_person_leaves_the_backups_in_time_and_a_good_copy_stays(
    world, cause, logged_errors
):
    first, second = await world.under_way()
    await world.said(first, "note", text=NOTE)
    await backups.before_upgrade(world.database, 1, world.host.now())
    await back_up_on(world, [-1, 0])
    await world.erase(first)
    if cause == "copies fail":
        duplicate = copying._duplicate

        def only_other_files(source, *rest):
            if source == world.database:
                raise OSError("Input/output error")
            duplicate(source, *rest)

        with patch.object(copying, "_duplicate", only_other_files):
            await back_up_on(world, [1, 29, 30, 31])
        assert len(logged_errors.take()) == 4
    else:
        await back_up_on(world, [40])

    [backup] = kept(world.database)
    for secret in (NOTE, first.name, str(first.id)):
        assert secret.encode() not in unpacked(backup)
    assert second.name.encode() in unpacked(backup)
    await world.restart(meanwhile=lambda: restoring.restore(world.database, backup, 0, print))
    assert (await world.table()).people == [second.id]


async def test_the_last_good_copy_stays_even_if_nobody_can_be_erased_from_it(world, logged_errors):
    first, _ = await world.under_way()
    await back_up_on(world, [-1, 0])
    good, cut = backups.dailies(world.database)
    cut.write_bytes(cut.read_bytes()[:-99])
    await world.erase(first)
    with patch.object(copying, "_duplicate", side_effect=OSError("No space left on device")):
        await back_up_on(world, [40])
    assert kept(world.database) == [good]
    assert "the last good copy" in logged_errors.take()[-1]


async def test_an_erasure_during_a_backup_is_overwritten_once_that_ends(world, monkeypatch):
    def holding_the_note():
        paths = filter(lambda path: path.is_file(), world.database.parent.iterdir())
        return [path.name for path in paths if NOTE.encode() in path.read_bytes()]

    first, _ = await world.under_way()
    await world.said(first, "note", text=NOTE)
    monkeypatch.setattr(copying, "_PAUSE", 60)  # As long as a large database takes.
    monkeypatch.setattr(copying, "_PAGES_AT_A_TIME", 1)
    backing_up = asyncio.create_task(backups.daily(world.database, time.time()))
    await asyncio.to_thread(time.sleep, 0.3)
    await world.erase(first)
    assert holding_the_note()
    backing_up.cancel()
    with suppress(asyncio.CancelledError):
        await backing_up
    await asyncio.to_thread(time.sleep, 0.3)
    await world.during(120)
    assert not holding_the_note()


async def test_forget_me_works_when_the_backups_folder_cannot_be_written(world, logged_errors):
    first, _ = await world.under_way()
    (folder := files.backups_folder(world.database)).touch()
    await world.erase(first)
    assert "Could not note an erasure" in logged_errors.take()[0]
    folder.unlink()
    await back_up_on(world, [0])
    assert len(list((folder / "erased").iterdir())) == 1
