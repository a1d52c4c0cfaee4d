"""Following a game without a seat in it."""

from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.store.queries import people
from engine.language import tr

MOST_WATCHERS = 25
"""Their mentions must fit in one message beside a Food Day."""


async def toggle_watch(
    host: Host, table_id: int, person: Person, wanted: bool | None = None
) -> bool:
    """Start or stop watching a game, and return whether the person is watching now.

    With `wanted`, nothing changes if it is so already.
    """
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal(tr("This game is over. `/game log` and `/game board` still show it."))
        watchers = await people.watchers(host.store, table.id)
        if (person.id in watchers) == wanted:
            return bool(wanted)
        if person.id in watchers:
            await host.store.transaction(people.unwatch(table.id, person.id))
            return False
        if table.seat_of(person.id):
            raise Refusal(tr("You are playing this game, so you are pinged anyway."))
        if len(watchers) >= MOST_WATCHERS:
            raise Refusal(
                tr("I can ping only {most} watchers. You can still read along.", most=MOST_WATCHERS)
            )
        await host.store.transaction(people.watch(table.id, person.id))
        return True
