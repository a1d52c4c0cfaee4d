"""A turn that was acknowledged is never lost, doubled or left unannounced."""

import asyncio
import math
import sqlite3
from contextlib import closing

import pytest

from tests.harness.loopback import payloads
from tests.harness.loopback.crashing import audit, survive
from tests.harness.loopback.league import League
from tests.harness.loopback.parties import Party
from tests.harness.loopback.process import until
from tests.harness.loopback.wire import TOKEN, Fault

SOUND = {"lost": 0, "doubled": 0, "unannounced": 0, "diverged": 0}


async def is_sound(launcher, parties):
    figures = await audit(launcher, parties)
    assert figures.items() >= SOUND.items()
    assert TOKEN not in launcher.log
    return figures["turns"] > 0


async def test_twenty_kills(launcher):
    parties = [
        Party(launcher, queues=0.4, chatter=0.15),
        Party(launcher, people=1, computers=1, seed=1),
    ]
    figures = await survive(launcher, 20, parties, NO_WORKERS="1")
    assert figures.items() >= (SOUND | {"unfinished": 0, "errors": 0}).items()
    assert figures["turns_under_fire"] > 40
    assert all(figures[f"{name}_under_fire"] for name in ("queued", "notes", "votes"))


@pytest.mark.parametrize("fault", ["lost", "doubled", "unannounced"])
async def test_the_audit_counts_a_planted_fault(launcher, fault):
    party = Party(launcher)
    await launcher.start()
    await party.gather()
    await launcher.caught_up()
    await launcher.kill()
    figures = await survive(launcher, 3, [party], play_out=False, PLANTED=fault)
    assert figures[fault] > 0
    assert (await audit(launcher, [party]))["lost"] == 0, "by now it has been sent again"


@pytest.mark.parametrize("name", ["queues", "notes", "votes", "sign_ups"])
async def test_the_audit_counts_what_a_start_drops(launcher, name):
    party, league = Party(launcher, people=3, queues=1, chatter=1), League(launcher, people=250)
    await launcher.start()
    await party.gather()
    await league.carry_on(None)
    await league.sign_up_next(league.seasons[0])
    held = "SELECT 1 FROM seats, tables WHERE instr(plan, 'queued') AND votes != '[]'"
    while not launcher.rows(held):
        await party.move()
    await launcher.kill()
    figures = await survive(launcher, 1, [party], league, play_out=False, PLANTED=f"lost_{name}")
    counted = [key for key, count in figures.items() if key.startswith("lost") and count]
    assert counted == ["lost", f"lost_{name}"]


async def test_each_request_of_a_turn_fails_before_and_after_it_is_applied(launcher, parties):
    async def suffer(party, method, path):
        for what in (429, 502, 503, "reset"):
            for after in (False, True):
                fault = Fault(method, path, what, after)
                launcher.wire.faults.append(fault)
                await party.turns(1)
                await launcher.caught_up()
                assert not fault.times

    await suffer(parties[0], "POST", "/channels/.*/messages")
    await suffer(parties[0], "POST", "/callback")
    await suffer(parties[1], "PATCH", "/@original")
    assert await is_sound(launcher, parties)
    assert "Traceback" not in launcher.log
    assert "second bot" not in launcher.log


async def test_a_click_whose_answer_misses_the_deadline_does_nothing(launcher, parties):
    before = launcher.rows("SELECT * FROM seats")
    launcher.wire.faults.append(Fault("POST", "/callback", delay=3.1))
    assert (await parties[0].move()).answer is None
    await until(lambda: "404/10062" in launcher.log)
    assert launcher.rows("SELECT * FROM seats") == before
    await parties[0].turns(1)
    assert await is_sound(launcher, parties)


async def test_a_dropped_gateway_is_resumed_with_what_was_missed(launcher, parties):
    moving = asyncio.create_task(parties[0].turns(6))
    await until(lambda: launcher.wire.open)
    launcher.wire.drop_gateway()
    await asyncio.gather(moving, parties[1].turns(2))
    assert await is_sound(launcher, parties)
    assert len(launcher.wire.identified) == 1


async def test_a_channel_that_hangs_holds_up_no_other_nor_the_exit(launcher, parties):
    stuck, other = parties
    launcher.wire.faults.append(Fault("POST", f"/channels/{stuck.channel}/", "hang", after=True))
    await stuck.turns(2)
    await other.turns(3)
    await until(lambda: launcher.rows("SELECT DISTINCT table_id FROM outbox") == [stuck.table[:1]])
    launcher.wire.faults.append(fault := Fault("PATCH", "/@original", "hang"))
    await launcher.wire.slash(other.people[0], other.channel, "game turn")
    await until(lambda: not fault.times)
    status, seconds = await launcher.stop()
    assert (status, seconds < 5, "Traceback" in launcher.log) == (0, True, False)

    launcher.wire.nonces.clear()
    await launcher.start()
    assert await is_sound(launcher, parties)


async def test_a_channel_that_refuses_is_asked_once_for_each_move_and_start(launcher, parties):
    shut, other = parties
    key = ("POST", f"/channels/{shut.channel}/messages")
    before, fault = launcher.wire.requests[key], Fault(*key, 403, code=50001, times=math.inf)
    launcher.wire.faults.append(fault)
    await shut.turns(1)
    await until(lambda: launcher.rows("SELECT 1 FROM tables WHERE parked IS NOT NULL"))
    await launcher.kill()
    await launcher.start(IMPATIENT="1")
    await other.turns(4)
    assert launcher.wire.requests[key] == before + 2
    fault.times = 0
    await shut.turns(1)
    assert await is_sound(launcher, parties)
    await until(lambda: not launcher.rows("SELECT 1 FROM tables WHERE parked IS NOT NULL"))


async def test_deleted_messages_a_deleted_thread_and_removal_from_the_server(launcher, parties):
    wire, (deleted, kept) = launcher.wire, parties
    wire.messages[kept.channel].clear()
    await kept.turns(1)
    await until(lambda: wire.messages[kept.channel])

    def parked():
        return [
            channel_id
            for (channel_id,) in launcher.rows(
                "SELECT channel_id FROM tables WHERE parked IS NOT NULL"
            )
        ]

    await wire.emit("THREAD_DELETE", payloads.thread(deleted.channel, 1))
    await until(lambda: parked() == [deleted.channel])
    await wire.emit("GUILD_DELETE", {"id": "1"})
    await until(lambda: len(parked()) == 2)
    assert launcher.rows("SELECT DISTINCT status FROM tables") == [("playing",)]


async def test_a_locked_database_refuses_the_move_with_a_reference(launcher, parties):
    with closing(sqlite3.connect(launcher.database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        answer = (await parties[0].move()).text
    assert "could not save" in answer
    reference = answer.split("`")[-2]
    assert f"Table {parties[0].table[0]}, seat 0: failure {reference}" in launcher.log
    await parties[0].turns(2)
    assert await is_sound(launcher, parties)


async def test_fifty_simultaneous_clicks_apply_once(launcher, parties):
    wire, party = launcher.wire, parties[0]
    [(user_id, revision)] = launcher.rows(
        "SELECT user_id, revision FROM seats WHERE table_id = ? AND call IS NOT NULL",
        party.table[0],
    )
    for step in ("place P", "end"):
        control = f"step:{party.table[0]}:{revision}:{step}"
        clicks = [await wire.click(user_id, party.channel, control) for _ in range(50)]
        answers = [(await click.answered()).text for click in clicks]
        assert sum("out of date" in answer for answer in answers) == 49
        revision += 1
    sql = "SELECT steps FROM turns WHERE table_id = ? AND number > 2"
    assert launcher.rows(sql, party.table[0]) == [("place P, end",)]
