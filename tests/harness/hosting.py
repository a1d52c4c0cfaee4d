"""Moves made on a host directly, with no Discord."""

from bot.host.play import drafts


async def play(host, table_id, person, text):
    async with host.locked(table_id) as table:
        return await drafts.add(host, table, person, text)


async def undo(host, table_id, person, everything=False):
    async with host.locked(table_id) as table:
        return await drafts.take_back(host, table, person, everything=everything)
