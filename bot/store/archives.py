"""A game that is over for good, with its events and its snapshots each packed as one value.

Its turns keep their own rows, so a damaged archive can be rebuilt from them.
"""

from bot.store.statements import Statement

_PACK = """
    INSERT OR IGNORE INTO archives SELECT table_id,
        (SELECT packed(json_group_array(json_array(number, unpacked(events))))
         FROM events WHERE table_id = ?1),
        (SELECT packed(json_group_array(json_array(
             turn, round, opens_round, version, unpacked(state), checksum)))
         FROM snapshots WHERE table_id = ?1)
    FROM setups WHERE table_id = ?1 AND NOT EXISTS (SELECT 1 FROM archives WHERE table_id = ?1)"""


def pack(table_id: int) -> list[Statement]:
    """Archive a game. This does nothing to one that is archived already, or that never started."""
    loose = (
        f"DELETE FROM {sql_table} WHERE table_id = ?1" for sql_table in ("events", "snapshots")
    )
    return [Statement(sql, (table_id,)) for sql in (_PACK, *loose)]
