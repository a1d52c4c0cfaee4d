"""Knowing when the bot was down, so that nobody's clock runs meanwhile."""

from bot.host.clocks.agenda import IDLE_LIMIT
from bot.host.clocks.pace import MINUTE
from bot.host.host import Host
from bot.store.queries import facts, tables

BEAT = MINUTE
_SHORTEST_OUTAGE = 2 * BEAT + 10


async def load(host: Host) -> None:
    host.outages[:] = await facts.outages(host.store, since=host.now() - 2 * IDLE_LIMIT)


async def start(host: Host) -> None:
    """Note the downtime that has just ended."""
    await load(host)
    down_since = await facts.moment(host.store, facts.CONNECTED)
    if down_since is None:  # It was down at least since the first duty that it missed.
        first = await tables.first_to_wake(host.store)
        down_since = first[1] if first else host.now()
    await _note_gap(host, down_since)
    await host.store.transaction(facts.remove(facts.CONNECTED))
    host.last_beat = None


async def beat(host: Host) -> None:
    """Record that the bot is running. A gap since the last beat is downtime."""
    async with host.lock("heartbeat"):
        if (alive := await facts.moment(host.store, facts.CONNECTED)) is not None:
            await _note_gap(host, alive)
        await host.store.transaction(facts.save(facts.CONNECTED, str(host.now())))
        host.last_beat = host.now()


async def notice_gap(host: Host) -> None:
    """Beat now if the machine has slept, so that nothing falls due for that time."""
    if host.last_beat is not None and host.now() - host.last_beat > _SHORTEST_OUTAGE:
        await beat(host)


async def _note_gap(host: Host, since: float) -> None:
    now = host.now()
    if any(end > now + _SHORTEST_OUTAGE for _, end in host.outages):
        # A clock that was ahead recorded it, and it would stop every player's clock until then.
        await host.store.transaction(*facts.end_outages_by(now), tables.wake_all(now))
        await load(host)
        host.on_clocks_changed()
    if now - since > _SHORTEST_OUTAGE:
        await host.store.transaction(facts.add_outage(since, now))
        host.outages[:] = sorted([*host.outages, (since, now)])
