"""Databases full of games."""

import sqlite3
import time
from contextlib import asynccontextmanager, closing
from random import Random

from bot.games import GAMES
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, snapshots
from bot.host.tables import lobby, seating
from bot.store import tables
from bot.store.database import Statement, Store
from bot.store.models import Occupant
from tests.harness.copying import copy_games, remove_games

SERVERS, FIRST_ID = 100, 1_000_000
MIX = [
    *(("tzolkin", 5 + 5 * n, n % 4 == 3) for n in range(20)),
    *(("tikal", 4 + 8 * n, n == 3) for n in range(4)),
    *(("tiwanaku", 4 + 10 * n, n == 3) for n in range(4)),
]
"""Each is a game, its turns so far, and whether a computer has one of its four seats."""


@asynccontextmanager
async def hosting(path):
    host = Host(Store(path), GAMES, time.time, Random(0))
    await host.store.open()
    try:
        yield host
    finally:
        await host.store.close()


async def started(host, game, channel_id, user_ids):
    first, *others = (Person(it, f"Player {n}") for n, it in enumerate(user_ids))
    await lobby.open_table(host, lobby.TableRequest(game, 4, "daily"), first, 1, channel_id)
    table = await tables.latest_in(host.store, channel_id)
    for person in others:
        await lobby.join(host, table.id, person)
    return table.id


async def play_to(host, table_id, turn):
    """As `normal` would, with its posts taken for sent. False once the game is over."""
    while (table := await host.table(table_id)).turn < turn and table.awaited:
        (rules, _, _, computer), seat = GAMES[table.game], table.awaited[0]
        view = rules.view(await snapshots.present(host, table), seat.number)
        await drafts.submit(host, table_id, seat, computer.choose(view, "normal", host.rng))
        await host.store.transaction(Statement("DELETE FROM outbox"))
    return bool(table.awaited)


async def play_originals(path, mix=MIX):
    async with hosting(path) as host:
        for channel_id, (game, turns, has_computer) in enumerate(mix):
            table_id = await started(host, game, channel_id, range(1, 5))
            await play_to(host, table_id, turns)
            if has_computer:
                seats = (await host.table(table_id)).seats
                leaver = next(it for it in seats if seats[it.number - 1].call)
                person = Person(leaver.user_id, leaver.name)
                await seating.leave(host, table_id, person, Occupant(computer="normal"))
        await host.store.transaction(Statement("DELETE FROM outbox"))


def multiply(originals, path, games, down_for=0, first_due=0):
    """Copies with people of their own, whose reminders fall due evenly over half a day."""
    path.parent.mkdir(parents=True)
    with closing(sqlite3.connect(originals)) as source, closing(sqlite3.connect(path)) as copy:
        source.backup(copy)
        new = f"{FIRST_ID} + n"
        person = f"4 * ({new}) + user_id - 1"
        ago = f"(n * 7919 % {games}) * {(12 * HOUR - first_due) / games}"
        moment = f"{time.time() - down_for} - {ago}"
        changed = {
            "id": new, "table_id": new, "channel_id": new, "guild_id": f"1 + n % {SERVERS}",
            "user_id": person, "wake_at": f"{moment} + {12 * HOUR}", "owner_id": "NULL",
            "call": f"json_set(call, '$.clock_from', {moment}, '$.heard_at', {moment})",
            "seats.name": f"coalesce(char(65 + ({person}) % 26) || ({person}), name)",
        }  # fmt: skip
        ids = [it for (it,) in copy.execute("SELECT id FROM tables ORDER BY id")]
        copy_games(copy, ids, range(games), changed)
        remove_games(copy, ids)
