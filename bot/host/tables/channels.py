"""Which channels can take a table."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import facts, servers, tables
from engine.language import tr
from engine.phrasing import commas

MOST_ALLOWED = 25


class ChannelBusy(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("This channel already has a table. `/game turn` shows it."))


async def require_free(host: Host, channel_id: int) -> None:
    current = await tables.latest_in(host.store, channel_id)
    if current and current.closed_at is None:
        raise ChannelBusy


@asynccontextmanager
async def claimed(host: Host, table: Table, channel_id: int) -> AsyncIterator[Table]:
    """Yield the table moved to a free channel, which nobody else can take until the block ends.

    The caller commits the table inside the block.
    """
    async with host.lock("opening"):
        await require_free(host, channel_id)
        latest = await tables.latest_in(host.store, channel_id)
        yield replace(table, channel_id=channel_id, arrival=latest.arrival + 1 if latest else 0)


async def require_within_reach(host: Host, table: Table, channel_id: int) -> None:
    """Refuse a channel that the bot cannot post in, or that one of the players is shut out of."""
    if not await host.reach.can_post(table.guild_id, channel_id):
        raise Refusal(tr("That channel is gone, or I cannot post in it."))
    for seat in (each for each in table.seats if each.user_id):
        if await host.reach.access(table.guild_id, channel_id, seat.user_id or 0) == "shut out":
            raise Refusal(
                tr(
                    "{name} cannot see <#{channel_id}>, so could not play there.",
                    name=escaped(seat.name),
                    channel_id=channel_id,
                )
            )


async def require_allowed(host: Host, guild_id: int, *channel_ids: int | None) -> None:
    """Refuse unless the server allows tables in a channel, or in a thread or its parent."""
    allowed = await servers.allowed_channels(host.store, guild_id)
    if allowed and set(channel_ids).isdisjoint(allowed):
        places = commas(f"<#{channel_id}>" for channel_id in allowed)
        raise Refusal(tr("This server keeps its tables in {places}. Try there.", places=places))


@asynccontextmanager
async def changing_allowed(
    host: Host, guild_id: int, allow: int | None, disallow: str | None
) -> AsyncIterator[None]:
    """Change the channels in which a server allows tables.

    The change is checked on entering the block and stored on leaving it, so that a refusal changes
    nothing.
    """
    async with host.lock(("allowed", guild_id)):
        allowed = await servers.allowed_channels(host.store, guild_id)
        dropped = [channel_id for channel_id in allowed if str(channel_id) == disallow]
        if disallow and not dropped:
            raise Refusal(tr("That channel is not on the list. Start one with `allow`."))
        if allow and allow not in allowed and len(allowed) >= MOST_ALLOWED:
            raise Refusal(
                tr(
                    "The list holds {most} channels. Take one off with `disallow`.",
                    most=MOST_ALLOWED,
                )
            )
        yield
        changes = [servers.disallow(guild_id, channel_id) for channel_id in dropped]
        changes += [servers.allow(guild_id, allow)] if allow else []
        if changes:
            await host.store.transaction(*changes)


async def accept_offer(
    host: Host, message_id: int, open_thread: Callable[[], Awaitable[int | None]]
) -> None:
    """Open the thread that a message offers, only once however often the offer is clicked."""
    offer = f"thread for offer {message_id}"
    async with host.lock(offer):
        if opened := await facts.load(host.store, offer):
            raise Refusal(
                tr("You already opened that table, in <#{channel_id}>.", channel_id=opened)
            )
        await host.store.transaction(facts.save(offer, str(await open_thread())))
