"""The lessons that a guided game has given, and the findings of each review."""

import msgspec

from bot.store.database import Store, as_json
from bot.store.packing import packed, unpacked
from bot.store.statements import Statement
from engine.reviewing import Findings


async def lessons(store: Store, table_id: int) -> dict[str, int]:
    """Map each idea that was taught to the seat's revision at that time, earliest first."""
    sql = "SELECT idea, revision FROM lessons WHERE table_id = ? ORDER BY revision"
    return dict(await store.rows(sql, table_id))


def add_lesson(table_id: int, idea: str, revision: int) -> Statement:
    return Statement("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", (table_id, idea, revision))


async def findings(store: Store, table_id: int) -> Findings:
    """Load what a game's review has found, as far as it has got. A damaged one starts again."""
    rows = await store.rows("SELECT verdicts FROM reviews WHERE table_id = ?", table_id)
    text = unpacked(rows[0][0]) if rows else ""
    return msgspec.json.decode(text or "{}", type=Findings)


def keep_findings(table_id: int, found: Findings, is_done: bool) -> Statement:
    return Statement(
        "REPLACE INTO reviews VALUES (?, ?, ?)", (table_id, packed(as_json(found)), is_done)
    )


async def unfinished_reviews(store: Store) -> list[int]:
    return [
        table_id
        for (table_id,) in await store.rows("SELECT table_id FROM reviews WHERE NOT is_done")
    ]
