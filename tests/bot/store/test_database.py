import asyncio
import gzip
import sqlite3
import time
from contextlib import closing

import pytest

from bot.store import backups, database, facts
from bot.store.database import Statement, Store, UnusableDatabase, migrations


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "new folder #1?" / "games.sqlite3")
    await store.open()
    yield store
    await store.close()


async def test_the_file_is_made_on_first_start_and_is_durable(store):
    assert await store.rows("PRAGMA journal_mode") == [("wal",)]
    assert await store.rows("PRAGMA user_version") == [(len(migrations()),)]
    assert await store._writer.execute_fetchall("PRAGMA synchronous") == [(2,)]
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await store.rows("DELETE FROM facts")


async def test_one_transactions_failure_does_not_erase_anothers_work(store):
    good = [store.transaction(facts.save(f"good {n}", "")) for n in range(5)]
    bad = [store.transaction(facts.save("bad", ""), Statement("nonsense")) for _ in range(5)]
    await asyncio.gather(
        *(it for pair in zip(good, bad, strict=True) for it in pair), return_exceptions=True
    )
    assert await store.rows("SELECT name FROM facts") == [(f"good {n}",) for n in range(5)]


async def test_cancelling_the_caller_does_not_tear_a_transaction(store):
    task = asyncio.create_task(store.transaction(facts.save("a", ""), facts.save("b", "")))
    await asyncio.sleep(0)
    task.cancel()
    await store.transaction(facts.save("c", ""))
    assert await store.rows("SELECT name FROM facts") == [("a",), ("b",), ("c",)]


async def test_a_newer_releases_database_is_refused(store):
    await store.transaction(Statement("PRAGMA user_version = 999"))
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Store(store.path).open()


async def test_other_files_are_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be taken for one" * 9)
    for name, reason in (("other.db", "another program"), ("notes.txt", "not a database")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(UnusableDatabase, match=reason):
            await Store(tmp_path / name).open()
        assert (tmp_path / name).read_bytes() == before


async def test_a_migration_backs_up_first_and_is_all_or_nothing(store, monkeypatch):
    await store.transaction(facts.save("kept", "yes"))
    await store.close()
    known = migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*known, "DELETE FROM facts; nonsense"])
    with pytest.raises(UnusableDatabase):
        await store.open()
    monkeypatch.setattr(database, "migrations", lambda: [*known, "UPDATE facts SET name = 'new'"])
    await store.open()
    assert await facts.load(store, "new") == "yes"
    unpacked = store.path.with_name("copy")
    unpacked.write_bytes(gzip.decompress(max(backups.folder_of(store.path).iterdir()).read_bytes()))
    with closing(sqlite3.connect(unpacked)) as copy:
        assert copy.execute("SELECT name FROM facts").fetchall() == [("kept",)]
        assert copy.execute("PRAGMA user_version").fetchall() == [(len(known),)]


async def test_seven_daily_backups_are_kept_and_upgrade_copies_for_a_month(store):
    await backups.before_upgrade(store.path, 1)
    await backups.copy(store.path, backups.folder_of(store.path) / "daily-2020-01-01.sqlite3")
    kept = {}
    for half_day in range(66):
        await backups.daily(store.path, time.time() + half_day * 43_200)
        names = [path.name.split("-")[0] for path in backups.folder_of(store.path).iterdir()]
        kept[half_day / 2] = names.count("daily"), names.count("before")
    assert (kept[2], kept[29], kept[32]) == ((4, 1), (7, 1), (7, 0))


async def test_a_write_survives_the_collection_of_an_earlier_writes_garbage(store, monkeypatch):
    """Freeing a cursor resets its statement, which the writing thread may be using again."""
    garbage, execute = [], store._writer._execute

    async def lingering(*call):
        garbage.append(await execute(*call))
        return garbage[-1]

    monkeypatch.setattr(store._writer, "_execute", lingering)
    for _ in range(300):
        await store.transaction(facts.save("first", ""))
    monkeypatch.undo()
    writing = asyncio.create_task(
        store.transaction(*(facts.save(str(n), "") for n in range(30_000)))
    )
    while garbage:
        await asyncio.sleep(0)
        garbage.pop()
    await writing
    assert await store.rows("SELECT count(*) FROM facts") == [(30_001,)]


async def test_a_disk_with_no_room_for_a_backup_is_warned_of(store, monkeypatch):
    usage = backups.shutil.disk_usage(store.path)
    monkeypatch.setattr(backups.shutil, "disk_usage", lambda _: usage._replace(free=10**9))
    assert not backups.lack_of_room(store.path)
    monkeypatch.setattr(backups.shutil, "disk_usage", lambda _: usage._replace(free=10**7))
    assert "nearly full: 10.0 MB is free" in backups.lack_of_room(store.path)
