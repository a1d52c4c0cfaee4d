"""What follows once a post is in the channel: clocks start, and sleepers are owed their pings."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.tables import parking
from bot.store.models import Table, Unheard
from bot.store.queries import outbox
from bot.store.queries.outbox import OutboxRow
from bot.store.statements import Statement

_STARTS_CLOCKS = ("vote", "last call", "warning", "replaced")


async def posted(
    host: Host,
    table: Table,
    row: OutboxRow,
    message_id: int,
    resting: Collection[int],
    *said: Statement,
) -> None:
    """Mark an outbox row as sent, start the clocks that waited for it, and note any pings owed.

    `table` is as it was when the post was worded. `resting` has those who did not hear it.
    """
    done, channel_id = [*outbox.mark_sent(row, message_id), *said], table.channel_id
    if row.kind == "vote":
        done.append(outbox.keep_vote_post(table.id, row.about.vote, channel_id, message_id))
    if not (resting or table.parked or row.kind in _STARTS_CLOCKS):
        await host.store.transaction(*done)
        return
    was_parked = False
    async with host.locked(table.id) as table:
        if table.parked == "channel" and table.channel_id == channel_id:
            table = parking.reopened(host, table)
            was_parked = True
        table = _with_clocks_started(table, row, host.now())
        for user_id in resting:
            table = _owing(table, row, user_id, host.now(), f"{channel_id}/{message_id}")
        await host.commit(table, *done)
    if was_parked:
        host.on_listing(table.guild_id)


def _with_clocks_started(table: Table, row: OutboxRow, now: float) -> Table:
    for seat in row.still_calls(table) if row.kind == "warning" else ():
        if seat.call and (warning := seat.call.takeover) and not warning.is_posted:
            table = table.with_call(seat, takeover=replace(warning, warned_at=now, is_posted=True))
    asked = row.about.people or table.voters
    if row.kind == "replaced":
        asked = [
            each.user_id for each in table.seats if each.user_id and each.number == row.about.seat
        ]
    for vote in table.votes:
        if vote.id == row.about.vote or row.kind == "replaced":
            for user_id in asked:
                if vote.voter(user_id).clock_from is None:
                    vote = vote.with_voter(user_id, clock_from=now)
            table = table.with_vote(vote)
    return table


def _owing(table: Table, row: OutboxRow, user_id: int, now: float, post: str) -> Table:
    called = [seat for seat in row.still_calls(table) if seat.user_id == user_id]
    for seat in called:
        table = table.with_call(seat, recall_at=now)
    if row.kind in ("reminder", "nudge", "missed"):
        owed = list(row.about.missed)
    elif user_id == row.about.by.user_id and not row.about.by_vote:
        owed = []
    elif called and row.kind in ("start", "turn", "warning", "resumed", "back"):
        owed = []  # The reminder of their turn covers this news.
    else:
        kind = "vote" if row.kind == "last call" else row.kind
        owed = [Unheard(user_id, kind, now, post, row.about.vote if kind == "vote" else "")]
    latest = {
        (ping.user_id, ping.kind, ping.vote): ping
        for ping in (*table.unheard, *(replace(ping, at=now) for ping in owed))
    }
    return replace(table, unheard=tuple(latest.values()))
