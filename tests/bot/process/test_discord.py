"""What Discord and the machine really do, against the real process."""

import asyncio
import json
import math
import re
import time
from datetime import UTC, datetime

import pytest

from bot.host.clocks.pace import DAY
from tests.harness.loopback.parties import Party
from tests.harness.loopback.payloads import OWNER_ID
from tests.harness.loopback.process import PATIENCE, until
from tests.harness.loopback.wire import TOKEN, Fault


def alerts(wire):
    return [message["content"] for message in wire.messages[OWNER_ID << 32]]


async def test_a_result_owed_at_a_start_waits_for_the_servers_channels(wire, launcher, monkeypatch):
    wire.guild_of[1] = 1
    party = Party(launcher)
    await launcher.start()
    await party.gather()
    await (await wire.slash(OWNER_ID, 1, "tables board", results=True)).answered()
    await launcher.caught_up()
    wire.faults.append(Fault("POST", f"/channels/({party.channel}|1)/messages", 503, times=99))
    await (await wire.slash(party.people[0], party.channel, "game leave", concede=True)).answered()
    await launcher.stop()
    wire.faults.clear()
    assert launcher.rows("SELECT count(*) FROM outbox WHERE kind = 'result'") == [(1,)]

    emit, held = wire.emit, []

    async def holding_servers_back(name, data):
        if name == "GUILD_CREATE":
            held.append(data)
        else:
            await emit(name, data)

    monkeypatch.setattr(wire, "emit", holding_servers_back)
    await launcher.start(IMPATIENT="1")
    await until(lambda: "has not yet said who can see" in launcher.log)
    await emit("GUILD_CREATE", *held)
    await launcher.caught_up()
    assert sum("is over" in message["content"] for message in wire.messages[1]) == 1


async def test_posts_go_on_after_a_global_limit_on_a_look_up(wire, launcher, parties):
    """discord.py closes its global gate, sleeps, and reopens it, unless it is cancelled."""
    wire.faults.append(Fault("GET", "/members/", 429, global_limit=1.5))
    asked = await wire.slash(wire.new_id(), wire.add_channel(), "tzolkin new", invite="<@77>")
    assert "not answering me" in (await asked.answered()).text
    await parties[0].turns(2)
    await launcher.caught_up()


async def test_a_retry_of_a_deleted_post_is_posted_anew_and_parks_nothing(wire, launcher, parties):
    posts, path = wire.messages[parties[0].channel], f"/channels/{parties[0].channel}/messages"
    wire.faults += [Fault("POST", path, 503), Fault("POST", path, 404, code=10008)]
    before = len(posts)
    await parties[0].turns(1)
    await launcher.caught_up()
    assert (len(posts), launcher.rows("SELECT DISTINCT parked FROM tables")) == (
        before + 1,
        [(None,)],
    )


@pytest.mark.parametrize("is_brief", [True, False])
async def test_a_lost_connection_alarms_the_owner_only_if_it_lasts(wire, launcher, is_brief):
    wire.add_channel()
    await launcher.start(TZOLKIN_ALERT_OWNER="true", **{} if is_brief else {"QUICK_PULSE": "1"})
    await until(lambda: launcher.rows("SELECT 1 FROM facts WHERE name = 'last seen alive'"))
    wire.is_gateway_down = True
    wire.drop_gateway()
    await until(lambda: "Attempting a reconnect" in launcher.log)
    if is_brief:
        wire.is_gateway_down = False
        await asyncio.wait_for(wire.connected.wait(), PATIENCE)
        assert (alerts(wire), " ERROR " in launcher.log) == ([], False)
    else:
        assert "out of reach" in (await until(lambda: alerts(wire)))[0]


async def test_a_second_bot_on_the_token_is_named_and_its_click_is_left_to_it(wire, launcher):
    channel = wire.add_channel()
    await launcher.start(TZOLKIN_ALERT_OWNER="true")
    wire.faults.append(Fault("POST", "/callback", 400, code=40060))
    await wire.slash(wire.new_id(), channel, "tzolkin new")
    assert "second bot is running on this token" in (await until(lambda: alerts(wire)))[0]
    assert "second bot" in launcher.log
    assert not launcher.rows("SELECT 1 FROM tables")


@pytest.mark.parametrize("fault", ["blocked_loop", "held_interpreter", "closed_gate"])
async def test_a_stuck_bot_exits(launcher, fault):
    party = Party(launcher)
    await launcher.start(QUICK_PULSE="1", PLANTED=fault)
    await launcher.wire.slash(party.people[0], party.channel, "tzolkin new")
    assert await asyncio.wait_for(launcher.bot.wait(), PATIENCE) == 1
    assert "most recent call first" in launcher.log


async def test_a_supervised_bot_waits_out_an_outage_at_its_start(wire, launcher):
    wire.add_channel()
    wire.faults.append(Fault("GET", "/users/@me", 503, times=2))
    wire.faults.append(Fault("GET", "/gateway/bot", 503))
    await launcher.start("--stay-up", IMPATIENT="1")
    assert (launcher.log.count("Trying again in"), "Traceback" in launcher.log) == (3, False)
    await Party(launcher).gather()


async def test_a_supervised_bot_tries_a_bad_token_once_and_stays_up(wire, launcher):
    bot = await launcher.launch("run", "--stay-up", DISCORD_TOKEN="wrong", IMPATIENT="1")
    assert b"rejected DISCORD_TOKEN" in await bot.stderr.readuntil(b"until it is restarted")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.shield(bot.wait()), 0.6)
    assert wire.requests == {("GET", "/users/@me"): 1}
    bot.terminate()
    assert await bot.wait() == 0


async def test_the_machines_clock_may_be_wrong_and_jump(wire, launcher):
    party, error_file = Party(launcher), launcher.folder / "clock error"
    error_file.write_text(str(400 * DAY))
    settings = {"PLANTED": "wrong_wall_clock", "QUICK_PULSE": "1"}
    await launcher.start(IMPATIENT="1", **settings)
    await party.gather()
    await until(lambda: "clock is 57 weeks ahead" in launcher.log)
    await party.turns(2)
    (launcher.folder / "next").write_text(str(-400 * DAY))
    (launcher.folder / "next").replace(error_file)
    await until(lambda: "clock is 57 weeks behind" in launcher.log)
    await party.turns(2)
    await launcher.caught_up()

    [(wake_at,)] = launcher.rows("SELECT wake_at FROM tables")
    [due] = re.findall(r"<t:(\d+):R>", wire.messages[party.channel][-1]["content"])
    hours = [math.ceil((moment - time.time()) / 3600 - 0.1) for moment in (wake_at, int(due))]
    assert (hours, launcher.rows("SELECT * FROM outages")) == ([12, 24], [])
    [backup] = await until(lambda: list(launcher.folder.glob("data/*/daily-*.gz")))
    taken_on = datetime.fromisoformat(backup.name[6:16]).replace(tzinfo=UTC)
    assert 0 <= time.time() - taken_on.timestamp() < DAY + PATIENCE
    status = json.loads((await launcher.finished("status", "--json", **settings))[1])
    assert status["faults"] == []


async def test_a_misspelt_setting_is_named_at_the_start_and_by_doctor(launcher):
    said = "TZOLKIN_LOGLEVEL is not a setting. The nearest is TZOLKIN_LOG_LEVEL."
    status, output, _ = await launcher.finished("doctor", DISCORD_TOKEN=TOKEN, TZOLKIN_LOGLEVEL="x")
    await launcher.start(TZOLKIN_LOGLEVEL="x")
    assert (status, said in output, said in launcher.log) == (0, True, True)
    status, _, errors = await launcher.finished(
        "run", DISCORD_TOKEN=TOKEN, TZOLKIN_DATABASE="dta/games.db"
    )
    assert (status, "there is one at" in errors, (launcher.folder / "dta").exists()) == (
        2,
        True,
        False,
    )
