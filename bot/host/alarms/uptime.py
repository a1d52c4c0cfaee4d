"""Knowing when the bot was down, so that nobody's clock runs meanwhile."""

from bot.host.clocks.agenda import IDLE_LIMIT
from bot.host.clocks.pace import MINUTE
from bot.host.host import Host
from bot.store import facts, tables

BEAT = MINUTE
_SHORTEST_OUTAGE = 2 * BEAT + 10


async def load(host: Host) -> None:
    host.outages[:] = await facts.outages(host.store, since=host.now() - 2 * IDLE_LIMIT)


async def start(host: Host) -> None:
    """With no heartbeat on record, the bot was down at least since the first duty it missed."""
    await load(host)
    alive, first = (
        await facts.load(host.store, facts.CONNECTED),
        await tables.first_to_wake(host.store),
    )
    await _note_gap(host, float(alive) if alive else first[1] if first else host.now())
    await host.store.transaction(facts.remove(facts.CONNECTED))


async def beat(host: Host) -> None:
    """A gap between beats is a lost connection, or a machine that slept."""
    if alive := await facts.load(host.store, facts.CONNECTED):
        await _note_gap(host, float(alive))
    await host.store.transaction(facts.save(facts.CONNECTED, str(host.now())))


async def _note_gap(host: Host, since: float) -> None:
    if (now := host.now()) - since > _SHORTEST_OUTAGE:
        await host.store.transaction(facts.add_outage(since, now))
        host.outages[:] = sorted([*host.outages, (since, now)])
