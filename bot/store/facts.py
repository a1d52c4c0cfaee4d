"""Small things that the bot remembers about itself."""

from bot.store.database import Statement, Store


async def load(store: Store, name: str) -> str | None:
    rows = await store.rows("SELECT value FROM facts WHERE name = ?", name)
    return str(rows[0][0]) if rows else None


def save(name: str, value: str) -> Statement:
    return Statement("REPLACE INTO facts VALUES (?, ?)", (name, value))
