"""A release's database opens whole, and the controls that it posted still work."""

import gzip
import json
import logging

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.host.play import snapshots
from bot.store.queries import history, tables
from engine import record
from engine.game import Turn
from engine.tzolkin.model.events import Rewarded
from tests.promises import club
from tests.promises.pinning import RELEASES

pytestmark = pytest.mark.parametrize(
    "release", sorted(folder.name for folder in RELEASES.iterdir())
)


@pytest.fixture(autouse=True)
def nothing_is_rebuilt(caplog):
    """Fail on any warning, since a snapshot that is rebuilt from the log gives one."""
    yield
    assert not [
        record.message for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]


def as_stored(event, release):
    """Drop what the first release did not store: which of a temple's points were for leading."""
    return (
        replace(event, bonus=None) if release == "0.1.0" and isinstance(event, Rewarded) else event
    )


async def upgrade(world, release):
    """Start this bot on that release's database. Returns its club and its posted controls."""
    controls = json.loads((RELEASES / release / "interface.json").read_bytes())["controls"]
    furnished = club.furnish(world)
    world.database = world.database.with_name("released.db")
    world.database.write_bytes(gzip.decompress((RELEASES / release / "games.db.gz").read_bytes()))
    await world.restart(down_for=controls["stored_at"] - world.host.now())
    return furnished, controls["presses"]


async def test_every_posted_control_does_what_it_did(world, release):
    furnished, presses = await upgrade(world, release)
    for *press, changed_something in presses:
        answer, changes_something = await club.press(world, furnished, *press)
        assert "do not know that control" not in answer.text, press
        assert changes_something == changed_something, (press, answer.text)


async def test_every_snapshot_and_event_reads_and_each_game_plays_on(world, release):
    furnished, _ = await upgrade(world, release)
    host, running = world.host, set()
    for channel in furnished.channels.values():
        table = await tables.latest_in(host.store, channel.id)
        if table is None or table.started_at is None:
            continue
        rules, stored = GAMES[table.game].rules, await history.turns(host.store, table.id, 1, 999)
        setup = (await history.setup(host.store, table.id)).encode()
        game = record.Record(
            table.game, len(table.seats), setup, [Turn(turn.seat, turn.steps) for turn in stored]
        )
        played = list(record.replay(rules, game))
        after = [record.opening(rules, game), *(move.state for move in played if move.ends_turn)]
        for turn in {*(await history.round_openings(host.store, table.id)).values(), table.turn}:
            assert await snapshots.after_turn(host, table, turn) == after[turn]
        events = [event for turn in stored for event in rules.load_events(turn.events.encode())]
        assert events == [as_stored(event, release) for move in played for event in move.events]

        if table.status == "playing" and table.turn >= 20:
            running.add(table.game)
            while (await world.table(channel)).turn < table.turn + 3:
                await world.env.advance_time(61)
                await world.try_move(channel)
    assert running == {"tzolkin", "tikal", "tiwanaku"}
