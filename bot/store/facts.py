"""Small things that the bot remembers about itself."""

from bot.store.database import Statement, Store

CONNECTED = "last seen alive"
OUTBOX_MOVED = "outbox last moved"


async def load(store: Store, name: str) -> str | None:
    rows = await store.rows("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


def save(name: str, value: str) -> Statement:
    return Statement("REPLACE INTO facts VALUES (?, ?)", (name, value))


def remove(name: str) -> Statement:
    return Statement("DELETE FROM facts WHERE name = ?", (name,))


async def outages(store: Store, since: float) -> list[tuple[float, float]]:
    """When the bot was down."""
    return await store.rows("SELECT * FROM outages WHERE ended_at > ? ORDER BY began_at", since)


def add_outage(began_at: float, ended_at: float) -> Statement:
    return Statement("INSERT INTO outages VALUES (?, ?)", (began_at, ended_at))
