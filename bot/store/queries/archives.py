"""A game that is over for good, with its events and its snapshots each packed as one value.

Its turns keep their own rows, so a damaged archive can be rebuilt from them.
"""

from typing import Any, Literal

import msgspec

from bot.store.database import Statement, Store
from bot.store.packing import unpacked

_PACK = """
    INSERT OR IGNORE INTO archives SELECT table_id,
        (SELECT packed(json_group_array(json_array(number, unpacked(events))))
         FROM events WHERE table_id = ?1),
        (SELECT packed(json_group_array(json_array(
             turn, round, opens_round, version, unpacked(state), checksum)))
         FROM snapshots WHERE table_id = ?1)
    FROM setups WHERE table_id = ?1 AND NOT EXISTS (SELECT 1 FROM archives WHERE table_id = ?1)"""


def pack(table_id: int) -> list[Statement]:
    """It does no harm to a table that has been packed already, or that never started."""
    loose = (f"DELETE FROM {it} WHERE table_id = ?1" for it in ("events", "snapshots"))
    return [Statement(sql, (table_id,)) for sql in (_PACK, *loose)]


async def rows(
    store: Store, table_id: int, part: Literal["events", "snapshots"]
) -> list[list[Any]]:
    """As that SQL table had them. Ask it first, or the game could be packed between the two."""
    for (data,) in await store.rows(f"SELECT {part} FROM archives WHERE table_id = ?", table_id):
        return msgspec.json.decode(unpacked(data) or "[]", type=list[list[Any]])
    return []
