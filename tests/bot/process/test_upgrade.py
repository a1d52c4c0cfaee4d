import asyncio
import shutil

from bot.store.database import Store
from bot.store.disk import files
from bot.store.queries import history
from tests.harness.databases.upgrading import first_release
from tests.harness.loopback.process import until
from tests.harness.loopback.wire import TOKEN

_TURNS = (
    "SELECT table_id, number, round, seat, user_id, steps, events, reveals, asked_at, played_at"
    " FROM turns ORDER BY 1, 2"
)


async def test_an_upgrade_that_is_killed_half_way_loses_nothing(launcher):
    first_release(launcher.database, 300)
    turns, size = launcher.rows(_TURNS), launcher.database.stat().st_size
    snapshots = launcher.rows(
        "SELECT table_id, turn, round, opens_round, version, state FROM snapshots"
    )

    for moment in (b"first taking a copy", b"changing its tables", b"50 of"):
        bot = await launcher.launch("run", DISCORD_TOKEN=TOKEN)
        while moment not in (line := await asyncio.wait_for(bot.stderr.readline(), 60)):
            assert line
        bot.kill()
        await bot.communicate()
    [(moved, left)] = launcher.rows("SELECT (SELECT count(*) FROM turns), count(*) FROM turns_1")
    assert moved > 0 < left
    await launcher.start()
    await until(lambda: "giving the free space back" in launcher.log)
    await launcher.stop()

    assert launcher.database.stat().st_size < size / 4
    assert launcher.rows("PRAGMA integrity_check") == [("ok",)]
    assert launcher.rows("SELECT count(*) FROM archives")[0][0] > 100
    store = Store(launcher.database)
    await store.open()
    try:
        ids = sorted({turn[0] for turn in turns})
        assert [
            (n, *turn[:9]) for n in ids for turn in await history.turns(store, n, 1, 999)
        ] == turns
        for table_id, *kept in snapshots[::7]:
            assert await history.snapshot(store, table_id, kept[0]) == tuple(kept)
    finally:
        await store.close()

    before_upgrade = max(files.backups_folder(launcher.database).iterdir())
    shutil.copy(before_upgrade, launcher.database)
    assert "tzolkin restore" in (await launcher.finished("run", DISCORD_TOKEN=TOKEN))[2]
    assert (await launcher.finished("restore", before_upgrade.name))[0] == 0
    assert launcher.rows(_TURNS) == turns
    assert launcher.rows("PRAGMA user_version") == [(1,)], "so that the first release can open it"
