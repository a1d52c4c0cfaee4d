"""Finding a server's tables: where they are, and the board that lists them."""

from typing import NamedTuple

import msgspec

from bot.store.database import Store
from bot.store.models import KeptMessage
from bot.store.names import shown
from bot.store.statements import Statement
from engine.language import ENGLISH


class Listed(NamedTuple):
    table_id: int
    channel_id: int
    is_own: bool
    """The person who asked has, or has had, a seat there."""


_OWN = """(
    EXISTS (SELECT 1 FROM seats WHERE table_id = id AND user_id = {0})
    OR EXISTS (SELECT 1 FROM json_each(handovers)
               WHERE json_extract(value, '$.leaver.user_id') = {0}))"""


async def open_to(store: Store, guild_id: int, user_id: int | None) -> list[Listed]:
    """List the lobbies in which a person could sit, and then running games, each newest first."""
    sql = f"""
        SELECT id, channel_id, {_OWN.format("?2")} AS is_own FROM tables
        WHERE guild_id = ?1 AND closed_at IS NULL AND parked IS NULL AND NOT is_lesson
            AND (status != 'lobby' OR is_own
                 OR size > (SELECT count(*) FROM seats WHERE table_id = id))
        ORDER BY status != 'lobby', id DESC"""
    return [Listed(*row) for row in await store.rows(sql, guild_id, user_id)]


async def finished(
    store: Store, guild_id: int, user_id: int, player_id: int | None
) -> list[Listed]:
    """List the server's finished games, latest first. With `player_id`, list only that player's."""
    sql = f"""
        SELECT id, channel_id, {_OWN.format("?2")} FROM tables
        WHERE guild_id = ?1 AND status = 'finished' AND (?3 IS NULL OR {_OWN.format("?3")})
        ORDER BY closed_at DESC, id DESC"""
    return [Listed(*row) for row in await store.rows(sql, guild_id, user_id, player_id)]


class Brief(NamedTuple):
    """Enough of a table to name it in a list."""

    id: int
    game: str
    channel_id: int
    status: str
    parked: str | None
    names: list[str]
    people: list[int | None]

    @property
    def shown_names(self) -> list[str]:
        return [shown(*seat) for seat in zip(self.names, self.people, strict=True)]


async def briefs(store: Store, guild_id: int) -> list[Brief]:
    """Describe the server's open tables: the parked ones first, and then the longest idle."""
    # From SQLite 3.54 a subquery gives plain text, which would be quoted but for `json`.
    sql = """
        SELECT json_group_array(json_array(id, game, channel_id, status, parked,
            json((SELECT json_group_array(name) FROM seats WHERE table_id = id)),
            json((SELECT json_group_array(user_id) FROM seats WHERE table_id = id))))
        FROM (SELECT id, game, channel_id, status, parked FROM tables
              WHERE guild_id = ? AND closed_at IS NULL
              ORDER BY parked IS NULL, coalesce(idle_since, opened_at), id)"""
    [(found,)] = await store.rows(sql, guild_id)
    return msgspec.json.decode(found, type=list[Brief])


async def watched_by(store: Store, user_id: int) -> list[int]:
    sql = (
        "SELECT id FROM watchers JOIN tables ON id = table_id"
        " WHERE user_id = ? AND closed_at IS NULL ORDER BY id"
    )
    return [table_id for (table_id,) in await store.rows(sql, user_id)]


async def count_organised(store: Store, user_id: int) -> int:
    """Count the lobbies that a person has opened for others."""
    sql = "SELECT count(*) FROM tables WHERE is_organised AND status = 'lobby' AND creator_id = ?"
    return int((await store.rows(sql, user_id))[0][0])


class Home(NamedTuple):
    """A thread's parent channel, and whether the thread is private.

    These are stored because Discord does not keep the bot told of archived threads.
    """

    parent_id: int | None
    """None if it was gone before the bot asked."""
    is_private: bool


async def home_of(store: Store, thread_id: int) -> Home | None:
    rows = await store.rows("SELECT parent_id, is_private FROM threads WHERE id = ?", thread_id)
    return Home(*rows[0]) if rows else None


async def threads_under(store: Store, channel_id: int) -> list[int]:
    return [
        thread_id
        for (thread_id,) in await store.rows(
            "SELECT id FROM threads WHERE parent_id = ?", channel_id
        )
    ]


def keep_home(thread_id: int, home: Home) -> Statement:
    return Statement("REPLACE INTO threads VALUES (?, ?, ?)", (thread_id, *home))


class Board(NamedTuple):
    guild_id: int
    channel_id: int
    has_results: bool
    role_id: int | None
    nonce: str
    message_id: int | None = None
    attempted_at: float | None = None
    shown: str = ""
    """A digest of what the message says."""
    edited_at: float = 0
    pinged_at: float = 0
    language: str = ENGLISH
    """That of whoever put it up. The server's own choice comes first."""

    @property
    def message(self) -> KeptMessage:
        return KeptMessage(self.nonce, self.attempted_at, self.message_id)

    def with_message(self, message: KeptMessage) -> "Board":
        return self._replace(
            nonce=message.nonce, attempted_at=message.attempted_at, message_id=message.message_id
        )


async def board_of(store: Store, guild_id: int) -> Board | None:
    rows = await store.rows("SELECT * FROM boards WHERE guild_id = ?", guild_id)
    return Board(*rows[0]) if rows else None


async def servers_with_boards(store: Store) -> list[int]:
    return [guild_id for (guild_id,) in await store.rows("SELECT guild_id FROM boards")]


def save_board(board: Board) -> Statement:
    return Statement(f"REPLACE INTO boards VALUES (?{', ?' * len(board[1:])})", board)


def make_boards_stale() -> Statement:
    return Statement("UPDATE boards SET shown = ''")


def remove_board(guild_id: int) -> Statement:
    return Statement("DELETE FROM boards WHERE guild_id = ?", (guild_id,))
