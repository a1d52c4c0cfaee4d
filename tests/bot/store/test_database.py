import asyncio
import gzip
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import checking, database
from bot.store.database import Store, UnusableDatabase, migrations
from bot.store.disk import backups, files, rollback
from bot.store.queries import facts
from bot.store.statements import Statement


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
        *(statement for pair in zip(good, bad, strict=True) for statement in pair),
        return_exceptions=True,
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
    unpacked.write_bytes(
        gzip.decompress(max(files.backups_folder(store.path).iterdir()).read_bytes())
    )
    with closing(sqlite3.connect(unpacked)) as copy:
        assert copy.execute("SELECT name FROM facts").fetchall() == [(rollback.COPY,), ("kept",)]
        assert copy.execute("PRAGMA user_version").fetchall() == [(len(known),)]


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


async def test_an_old_sqlite_is_named_and_no_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    path = tmp_path / "games.db"
    with pytest.raises(UnusableDatabase, match=r"SQLite 3\.31\.1, and the bot needs 3\.37"):
        await Store(path).open()
    with pytest.raises(UnusableDatabase, match=r"SQLite 3\.31\.1"):
        checking.require_may_be_made(path)
    assert not path.exists()


async def test_every_file_is_private_and_older_ones_are_made_so(store):
    def modes():
        return {path.stat().st_mode & 0o777 for path in files.all_of(store.path) if path.is_file()}

    await store.transaction(facts.save("a", ""))
    await backups.daily(store.path, time.time())
    assert (modes(), len(files.all_of(store.path))) == ({0o600}, 6)
    await store.close()
    for path in filter(Path.is_file, files.all_of(store.path)):
        path.chmod(0o644)
    await store.open()
    assert modes() == {0o600}


@pytest.mark.parametrize("typed", ["data/game.sqlite3", "dat/games.sqlite3", "data/games.db"])
async def test_a_misspelt_path_does_not_start_a_second_database(tmp_path, typed):
    real = Store(tmp_path / "data" / "games.sqlite3")
    await real.open()
    await real.close()
    with pytest.raises(UnusableDatabase, match=r"there is one at .*data/games\.sqlite3"):
        checking.require_not_misspelt(tmp_path / typed)
    checking.require_not_misspelt(tmp_path / "data" / "trying-things-out.sqlite3")


async def test_reviews_of_the_last_release_are_worked_out_again(tmp_path):
    path = tmp_path / "games.sqlite3"
    fixture = Path(__file__).parents[2] / "fixtures" / "databases" / "version-2.db.gz"
    path.write_bytes(gzip.decompress(fixture.read_bytes()))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("REPLACE INTO reviews SELECT max(id), ?, 1 FROM tables", [b'[{"score":9}]'])
    await (store := Store(path)).open()
    try:
        assert not await store.rows("SELECT * FROM reviews")
    finally:
        await store.close()
