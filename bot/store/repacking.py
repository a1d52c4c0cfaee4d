"""Moving format 1's turns and snapshots into their compressed tables, a few games at a time.

Migration 2 only sets the old tables aside. Whatever is still in them is what is left to do, so this
goes on from wherever it was stopped.
"""

import logging
import time
from typing import Any, Protocol

from bot.store import archives
from bot.store.statements import NotSaved, Statement

GAMES_AT_A_TIME = 50
_REPORT_EVERY = 5

_TURN = "table_id, number, round, seat, user_id, steps, reveals, asked_at, played_at"
_MOVES = (
    f"INSERT INTO turns ({_TURN}) SELECT {_TURN} FROM turns_1",
    "INSERT INTO events SELECT table_id, number, packed(CAST(events AS BLOB)) FROM turns_1",
    "INSERT INTO snapshots SELECT table_id, turn, round, opens_round, version,"
    " packed(CAST(state AS BLOB)), checksum FROM snapshots_1",
    "DELETE FROM turns_1",
    "DELETE FROM snapshots_1",
)
_LEFT = """FROM tables WHERE id > ? AND (
    EXISTS (SELECT 1 FROM turns_1 WHERE table_id = id)
    OR EXISTS (SELECT 1 FROM snapshots_1 WHERE table_id = id))"""

log = logging.getLogger(__name__)


class Database(Protocol):
    """What repacking needs of the store that is being opened."""

    async def rows(self, sql: str, *values: Any) -> list[Any]: ...

    async def transaction(self, *statements: Statement) -> None: ...

    async def vacuum(self) -> None: ...


async def finish(store: Database) -> None:
    if not await store.rows("SELECT 1 FROM sqlite_schema WHERE name = 'turns_1'"):
        return
    [(total,)] = await store.rows(f"SELECT count(*) {_LEFT}", -1)
    done, last, reported_at = 0, -1, -float("inf")
    while games := await store.rows(
        f"SELECT id, closed_at {_LEFT} ORDER BY id LIMIT ?", last, GAMES_AT_A_TIME
    ):
        last = games[-1][0]
        await store.transaction(
            *(Statement(f"{sql} WHERE table_id <= ?", (last,)) for sql in _MOVES),
            *(
                statement
                for game, closed_at in games
                if closed_at
                for statement in archives.pack(game)
            ),
        )
        done += len(games)
        if done == total or time.monotonic() > reported_at + _REPORT_EVERY:
            log.info("Upgrading the database: %d of %d games are compressed", done, total)
            reported_at = time.monotonic()
    if await store.rows("SELECT 1 FROM setups LIMIT 1"):
        await _shrink(store)
    await store.transaction(Statement("DROP TABLE turns_1"), Statement("DROP TABLE snapshots_1"))


async def _shrink(store: Database) -> None:
    log.info("Upgrading the database: giving the free space back to the disk")
    try:
        await store.vacuum()
    except NotSaved as error:
        log.warning("The database keeps its size, and new games will fill it: %s", error)
