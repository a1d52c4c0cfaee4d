import asyncio
from random import Random

from bot.games import GAMES
from engine.tzolkin import rules
from tests.harness.loopback.crashing import audit
from tests.harness.planning import next_turns

_STATE = "SELECT unpacked(state) FROM snapshots WHERE table_id = ? ORDER BY turn DESC LIMIT 1"


async def test_a_queued_turn_is_played_once_whenever_the_bot_is_killed(launcher, wire, parties):
    party, rng, queued = parties[0], Random(0), set()
    table_id = party.table[0]
    await party.turns(4)
    for _ in range(6):
        state = rules.load_state(
            launcher.rows(_STATE, table_id)[0][0].encode(), rules.SNAPSHOT_VERSION
        )
        waiter = 1 - state.position.seat
        [(user_id,)] = launcher.rows(
            "SELECT user_id FROM seats WHERE table_id = ? AND number = ?", table_id, waiter
        )
        steps = next_turns(GAMES["tzolkin"], state, waiter, "easy", rng, rounds=1)
        asked = await wire.slash(user_id, party.channel, "game plan", steps=steps, queue=True)
        if "You have queued" in (await asked.answered()).text:
            queued.add((waiter, steps))

        playing = asyncio.create_task(party.turns(1))
        await asyncio.wait([playing], timeout=rng.uniform(0, 0.15))
        await launcher.kill()
        playing.cancel()
        wire.nonces.clear()
        await launcher.start()
        await party.turns(2)

    sql = "SELECT seat, steps, round FROM turns WHERE table_id = ? AND queued"
    played = launcher.rows(sql, table_id)
    assert len(played) >= 3
    assert all(
        any(seat == plan[0] and steps in plan[1] for plan in queued) for seat, steps, _ in played
    )
    assert len(set(played)) == len(played)
    figures = await audit(launcher, [party])
    assert [figures[name] for name in ("lost", "doubled", "unannounced", "diverged")] == [0] * 4
    assert " ERROR " not in launcher.log
