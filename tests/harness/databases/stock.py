"""Databases full of games."""

import sqlite3
import time
from contextlib import asynccontextmanager, closing
from itertools import count
from random import Random

from bot.games import GAMES
from bot.host.clocks.pace import HOUR
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, snapshots
from bot.host.tables import lobby, seating
from bot.store.database import Store
from bot.store.models import Occupant
from bot.store.queries import tables
from bot.store.statements import Statement
from tests.harness.databases.copying import copy_games, remove_games

SERVERS, FIRST_ID = 100, 1_000_000
MIX = ["tzolkin"] * 8 + ["tikal"] * 4 + ["tiwanaku"] * 4
COMPUTER_ONE_IN = 4


@asynccontextmanager
async def hosting(path):
    host = Host(Store(path), GAMES, time.time, Random(0))
    await host.store.open()
    try:
        yield host
    finally:
        await host.store.close()


async def started(host, game, channel_id, user_ids):
    first, *others = (Person(user_id, f"Player {seat}") for seat, user_id in enumerate(user_ids))
    await lobby.open_table(host, lobby.TableRequest(game, 4, "daily"), first, 1, channel_id)
    table = await tables.latest_in(host.store, channel_id)
    for person in others:
        await lobby.join(host, table.id, person)
    return table.id


async def play_to(host, table_id, turn):
    """Play up to a turn as `normal` would, discarding the posts. Return False if the game ends."""
    while (table := await host.table(table_id)).turn < turn and table.awaited:
        game, seat = GAMES[table.game], table.awaited[0]
        _, walk = drafts.retrace(game, await snapshots.present(host, table), seat)
        steps = game.computer.choose(game.rules.view(walk.state, seat.number), "normal", host.rng)
        await drafts.submit(host, table_id, seat, steps)
        await host.store.transaction(Statement("DELETE FROM outbox"))
    return bool(table.awaited)


async def play_originals(path, last_turns):
    async with hosting(path) as host:
        for channel_id, last in enumerate(last_turns):
            await play_to(host, await started(host, "tzolkin", channel_id, range(1, 5)), last)


async def every_position(path):
    """Store a table for each turn of some whole games, so that no cache holds all the pictures."""
    copies = count(1)
    async with hosting(path) as host:
        with closing(sqlite3.connect(path)) as database:
            for index, game in enumerate(MIX):
                table_id = await started(host, game, 0, range(5 + 4 * index, 9 + 4 * index))
                for turn in count(4):
                    if not await play_to(host, table_id, turn):
                        break
                    new = dict.fromkeys(("id", "table_id", "channel_id"), "n")
                    new["user_id"] = "1 + (user_id - 1) % 4"
                    copy_games(database, [table_id], [next(copies)], new)
                remove_games(database, [table_id])
        for table_id in range(1, next(copies), COMPUTER_ONE_IN):
            seats = (await host.table(table_id)).seats
            leaver = next(seat for seat in seats if seats[seat.number - 1].call)
            person = Person(leaver.user_id, leaver.name)
            await seating.leave(host, table_id, person, Occupant(computer="normal"))
        await host.store.transaction(Statement("DELETE FROM outbox"))


def multiply(originals, path, games, down_for=0, first_due=0):
    """Fill a new database with copies of the original games, each with people of its own.

    Their reminders fall due evenly over half a day.
    """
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
        ids = [table_id for (table_id,) in copy.execute("SELECT id FROM tables ORDER BY id")]
        copy_games(copy, ids, range(games), changed)
        remove_games(copy, ids)
