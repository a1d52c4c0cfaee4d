"""How people did in finished games, by server and game."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from bot.store.database import Store, as_json
from bot.store.models import Table
from bot.store.statements import Statement

FIRST_RATING = 1000
LATEST_GAMES = 10


class Outcome(NamedTuple):
    user_id: int
    score: float
    won: bool
    rating: float
    """The rating before this game."""
    rating_change: float | None
    """None if no other person played."""
    name: str = ""
    cut_short: bool = False
    """A concession ended it, so the score is not a whole game's."""


class PlayerStats(NamedTuple):
    user_id: int
    rating: float
    games: int
    wins: int
    best: float
    mean: float


class Lately(NamedTuple):
    name: str
    turn_times: list[float]
    """In seconds, over their latest finished games."""


def add(table: Table, outcome: Outcome) -> Statement:
    values = (table.id, outcome.user_id, table.guild_id, table.game, *outcome[1:])
    return Statement("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)


async def of_table(store: Store, table_id: int) -> list[Outcome]:
    columns = ", ".join(Outcome._fields)
    sql = f"SELECT {columns} FROM results WHERE table_id = ? ORDER BY won DESC, score DESC"
    return [Outcome(*row) for row in await store.rows(sql, table_id)]


async def leaderboard(store: Store, guild_id: int, game: str) -> list[PlayerStats]:
    """List the server's players of a game, best first.

    A rating is a sum of changes, so games that finish together cannot lose one.
    """
    sql = f"""
        SELECT user_id, {FIRST_RATING} + rating_change AS now, games, wins, coalesce(best, 0),
               coalesce(points / whole_games, 0) AS mean
        FROM careers WHERE guild_id = ? AND game = ? ORDER BY now DESC, mean DESC, user_id"""
    return [PlayerStats(*row) for row in await store.rows(sql, guild_id, game)]


async def longest_leaderboard(store: Store, guild_id: int) -> int:
    sql = "SELECT count(*) FROM careers WHERE guild_id = ? GROUP BY game"
    return max((int(players) for (players,) in await store.rows(sql, guild_id)), default=0)


async def lately(
    store: Store, guild_id: int, game: str, user_ids: Sequence[int]
) -> dict[int, Lately]:
    theirs = "FROM results WHERE guild_id = ?1 AND game = ?2 AND user_id = value"
    sql = f"""
        SELECT value, (SELECT name {theirs} ORDER BY table_id DESC LIMIT 1),
            (SELECT json_group_array(played_at - asked_at) FROM turns
             WHERE user_id = value AND asked_at IS NOT NULL
                 AND table_id IN (SELECT table_id {theirs} ORDER BY table_id DESC LIMIT ?4))
        FROM json_each(?3)"""
    rows = await store.rows(sql, guild_id, game, as_json(user_ids), LATEST_GAMES)
    return {
        user_id: Lately(name or "", msgspec.json.decode(times)) for user_id, name, times in rows
    }


class Rated(NamedTuple):
    game: str
    at: float
    change: float


async def rating_changes(store: Store, guild_id: int, user_id: int) -> list[Rated]:
    sql = """
        SELECT results.game, closed_at, rating_change FROM results JOIN tables ON id = table_id
        WHERE results.guild_id = ? AND user_id = ? AND rating_change IS NOT NULL
        ORDER BY closed_at, id"""
    return [Rated(*row) for row in await store.rows(sql, guild_id, user_id)]


class Meeting(NamedTuple):
    table_id: int
    own: Outcome
    rival: Outcome


async def meetings(store: Store, guild_id: int, user_id: int) -> list[Meeting]:
    """List a person's result beside each other person's, for every game, the earliest first."""
    own, rival = (
        ", ".join(f"{who}.{column}" for column in Outcome._fields) for who in ("own", "rival")
    )
    sql = f"""
        SELECT table_id, {own}, {rival} FROM results AS own JOIN results AS rival USING (table_id)
        WHERE own.guild_id = ? AND own.user_id = ? AND rival.user_id != own.user_id
        ORDER BY table_id"""
    width = len(Outcome._fields)
    return [
        Meeting(table_id, Outcome(*both[:width]), Outcome(*both[width:]))
        for table_id, *both in await store.rows(sql, guild_id, user_id)
    ]
