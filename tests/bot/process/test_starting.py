"""`tzolkin run`, `demo`, `doctor` and `backup` as real processes, talking only to loopback."""

import asyncio
import re
import shutil
import signal

import aiohttp
import discord
import pytest

from bot.command_line.logins import login_pause
from bot.games import GAMES
from tests.harness.loopback.crashing import audit
from tests.harness.loopback.process import ending, until
from tests.harness.loopback.wire import TOKEN


@pytest.mark.parametrize(
    ("settings", "reason"), [({}, "not set"), ({"DISCORD_TOKEN": "wrong"}, "rejected")]
)
async def test_a_missing_or_rejected_token_says_where_to_get_one(launcher, settings, reason):
    status, _, errors = await launcher.finished("run", **settings)
    assert status == 2
    assert reason in errors
    assert "discord.com/developers/applications" in errors


async def test_an_unusable_database_is_named(launcher, tmp_path):
    status, _, errors = await launcher.finished(
        "run", DISCORD_TOKEN=TOKEN, TZOLKIN_DATABASE=str(tmp_path)
    )
    assert (status, "Cannot use the database" in errors) == (2, True)


async def test_run_prints_the_invite_link_asks_for_no_privileged_intent_and_stops_cleanly(launcher):
    await launcher.start(TZOLKIN_LOG_LEVEL="DEBUG")
    unprivileged = discord.Intents(guilds=True, dm_messages=True)
    assert launcher.wire.identified[0]["intents"] == unprivileged.value
    assert (await launcher.stop())[0] == 0
    assert re.search(r"oauth2/authorize\?client_id=42&.*permissions=309237763072", launcher.log)
    assert launcher.database.exists()
    assert not re.search(f"{TOKEN}|Traceback", launcher.log)


async def test_a_second_bot_on_the_same_file_is_refused_by_any_path(launcher, parties, tmp_path):
    (tmp_path / "link.db").symlink_to(launcher.database)
    status, _, errors = await launcher.finished(
        "run", DISCORD_TOKEN=TOKEN, TZOLKIN_DATABASE="link.db"
    )
    assert (status, "another bot is running" in errors) == (2, True)
    assert len(launcher.wire.identified) == 1
    await parties[0].turns(1)


async def test_a_bot_that_has_logged_in_too_often_today_waits(launcher):
    launcher.wire.logins_left = 400
    process = await launcher.launch("run", DISCORD_TOKEN=TOKEN)
    while b"600 logins already today: waiting 110 s" not in (
        line := await process.stderr.readline()
    ):
        assert line
    process.terminate()
    assert ((await ending(process))[0], launcher.wire.identified) == (0, [])


@pytest.mark.parametrize("left", [1000, 400, 30])
def test_a_crash_loop_never_uses_up_the_days_logins(left):
    seconds = 86_400
    while (seconds := seconds - login_pause(1000, left, seconds) - 1) > 0:
        left -= 1
    assert left > 0
    assert login_pause(1000, 980, 80_000) == 0


async def test_a_backup_taken_during_play_is_restored_and_played_on(launcher, parties, tmp_path):
    playing = asyncio.create_task(parties[0].turns(30))
    assert (await launcher.finished("backup", "copies/one.db"))[0] == 0
    await playing
    status, _, errors = await launcher.finished("backup", "data/games.db")
    assert (status, "exists already" in errors) == (1, True)
    await until(lambda: list(tmp_path.glob("data/games.db-backups/daily-*.sqlite3.gz")))
    status, output, _ = await launcher.finished("doctor", DISCORD_TOKEN=TOKEN)
    assert (status, "2 open tables" in output, "backup is daily-" in output) == (0, True, True)
    await launcher.kill()

    shutil.rmtree(tmp_path / "data")
    (tmp_path / "copies").rename(tmp_path / "data")
    (tmp_path / "data/one.db").rename(launcher.database)
    await launcher.start()
    for party in parties:
        await party.turns(3)
    assert (await audit(launcher, parties))["diverged"] == 0


async def test_doctor_names_each_fault_and_neither_connects_nor_creates(launcher, tmp_path):
    status, output, _ = await launcher.finished("doctor")
    assert (status, output.count("FAIL"), "DISCORD_TOKEN is not set" in output) == (1, 1, True)
    assert ("fonts draw" in output, launcher.database.parent.exists()) == (True, False)
    (tmp_path / "notes").write_text("not a database" * 99)
    _, output, _ = await launcher.finished("doctor", DISCORD_TOKEN=TOKEN, TZOLKIN_DATABASE="notes")
    assert re.search("FAIL Database.*not a database, so run `tzolkin restore`", output)
    assert (TOKEN not in output, launcher.wire.requests) == (True, {})


@pytest.mark.parametrize(
    ("game", "stop"),
    [
        *((game, signal.SIGTERM) for game in GAMES),
        ("tikal --direct", signal.SIGTERM),
        ("tzolkin --players 5 --variant expansion", signal.SIGINT),
    ],
)
async def test_the_demo_serves_a_page_on_loopback_until_it_is_stopped(launcher, game, stop):
    process = await launcher.launch("demo", "--game", *game.split())
    line = await asyncio.wait_for(process.stdout.readline(), 60)
    url = re.search(r"http://127\.0\.0\.1\S+", line.decode())
    async with aiohttp.ClientSession() as session, session.get(url[0]) as page:
        assert (page.status, page.content_type) == (200, "text/html")
    process.send_signal(stop)
    assert (await ending(process))[0] == 0
