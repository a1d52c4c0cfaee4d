"""Small things that the bot remembers about itself."""

from bot.store.database import Store
from bot.store.disk import rollback
from bot.store.statements import Statement

CONNECTED = rollback.HEARTBEAT
OUTBOX_MOVED = "outbox last moved"
CLOCK_ERROR = "clock ahead by"


async def load(store: Store, name: str) -> str | None:
    rows = await store.rows("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


async def moment(store: Store, name: str) -> float | None:
    """Load a time. One that is damaged counts as unknown."""
    try:
        return float(await load(store, name) or "")
    except ValueError:
        return None


async def starting_with(store: Store, prefix: str) -> dict[str, str]:
    """Load a family of facts, by the rest of their names."""
    rows = await store.rows("SELECT name, value FROM facts WHERE name GLOB ?", f"{prefix}*")
    return {name.removeprefix(prefix): value for name, value in rows}


def save(name: str, value: str) -> Statement:
    return Statement("REPLACE INTO facts VALUES (?, ?)", (name, value))


def remove(name: str) -> Statement:
    return Statement("DELETE FROM facts WHERE name = ?", (name,))


async def outages(store: Store, since: float) -> list[tuple[float, float]]:
    """List the start and end of each time that the bot was down, if it ended after `since`."""
    return await store.rows("SELECT * FROM outages WHERE ended_at > ? ORDER BY began_at", since)


def add_outage(began_at: float, ended_at: float) -> Statement:
    return Statement("INSERT INTO outages VALUES (?, ?)", (began_at, ended_at))


def end_outages_by(now: float) -> list[Statement]:
    """Take back any downtime that lies in the future."""
    return [
        Statement("DELETE FROM outages WHERE began_at >= ?", (now,)),
        Statement("UPDATE outages SET ended_at = ?1 WHERE ended_at > ?1", (now,)),
    ]
