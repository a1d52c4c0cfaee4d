"""Removing every mention of one person."""

from bot.store.database import Statement, Store

NOBODY = "Former player"


async def tables_naming(store: Store, user_id: int) -> list[int]:
    """With any seat, vote, warning, hand-over or unsent post that may hold the id."""
    rows = await store.rows(
        "SELECT id FROM tables JOIN seats ON table_id = id"
        " WHERE closed_at IS NULL AND ?1 IN (user_id, owner_id) OR instr(votes, ?1)"
        " OR instr(call, ?1) OR instr(paused_call, ?1) OR instr(handovers, ?1)"
        " OR instr(unheard, ?1) OR instr(ending, ?1)"
        " UNION SELECT table_id FROM outbox WHERE instr(about, ?1)",
        user_id,
    )
    return [table_id for (table_id,) in rows]


def the_rest(user_id: int) -> list[Statement]:
    """Once they are out of every open table. Their moves stay, as part of others' games."""
    statements = (
        "DELETE FROM people WHERE user_id = ?",
        "DELETE FROM watchers WHERE user_id = ?",
        "DELETE FROM results WHERE user_id = ?",
        "DELETE FROM careers WHERE user_id = ?",
        "UPDATE turns SET user_id = NULL WHERE user_id = ?1"
        " AND table_id IN (SELECT table_id FROM movers WHERE user_id = ?1)",
        "DELETE FROM movers WHERE user_id = ?",
        "UPDATE tables SET creator_id = NULL WHERE creator_id = ?",
        f"UPDATE seats SET user_id = NULL, name = '{NOBODY}' WHERE user_id = ?",
    )
    return [Statement(sql, (user_id,)) for sql in statements]
