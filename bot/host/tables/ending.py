"""Ending a game early, and the week in which that can be taken back."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.host.clocks import stopping
from bot.host.host import Host, at_rest
from bot.host.person import Person
from bot.host.play import snapshots, turns
from bot.host.refusals import Refusal
from bot.host.tables import channels, seating
from bot.store.models import Ending, Seat, Table
from bot.store.queries.outbox import About, News
from engine.language import tr


async def stopped_seats(host: Host, table: Table) -> tuple[Seat, ...]:
    """Return the seats with nobody awaited, keeping their drafts and clocks for later."""
    table = stopping.bank(table, await host.clocks_of(table.people), host.now())
    return tuple(
        replace(at_rest(seat), draft=seat.draft, paused_call=seat.call or seat.paused_call)
        for seat in table.seats
    )


async def end(
    host: Host, table: Table, may_reopen: Collection[int], about: About, by_silence: bool = False
) -> None:
    """End a game early. This loads no game, so that a damaged one can end."""
    seats, was_paused = await stopped_seats(host, table), table.status == "paused"
    ending = Ending(frozenset(may_reopen), seats, was_paused, by_silence=by_silence)
    news = News("ended", about=replace(about, people=(*table.people, *table.owners)))
    await host.commit(replace(host.closed(table, "ended"), ending=ending), news=[news])


def why_not_reopen(host: Host, table: Table) -> str | None:
    if table.closed_at is None:
        return tr("This game is running.")
    if table.ending is None:
        return tr("This game can no longer be reopened.")
    if table.ending.exported_by != "nobody" and not host.games[table.game].rules.REWINDS_REVEALS:
        return tr("This game's solution has been shown in an export, so it cannot be reopened.")
    return None


def is_for_players(table: Table) -> bool:
    """Say whether everyone who was seated may reopen it."""
    return table.ending is not None and table.ending.ender_ids >= set(table.people)


async def reopen(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        if reason := why_not_reopen(host, table):
            raise Refusal(reason)
        ending = table.ending
        assert ending is not None
        if not (person.is_manager or person.id in ending.ender_ids):
            if is_for_players(table):
                raise Refusal(
                    tr("Only its players, or someone with Manage Channels, can reopen it.")
                )
            raise Refusal(
                tr("Only whoever ended this game, or someone with Manage Channels, can reopen it.")
            )
        if not await host.reach.can_post(table.guild_id, table.channel_id):
            raise Refusal(
                tr(
                    "I cannot post in <#{channel_id}>, so the game stays closed.",
                    channel_id=table.channel_id,
                )
            )

        seats = zip(ending.seats, table.seats, strict=True)
        table = replace(
            table,
            seats=tuple(replace(kept, revision=seat.revision + 1) for kept, seat in seats),
            status="paused" if ending.was_paused else "playing",
            closed_at=None,
            ending=None,
            unheard=tuple(ping for ping in table.unheard if ping.kind != "ended"),
        )
        loses_rating = table.rated and ending.exported_by != "nobody"
        if loses_rating:
            table = table.exposed()
        for erased in (seat for seat in table.seats if not (seat.user_id or seat.computer)):
            table, _ = seating.handed_over(host, table, erased, seating.computer(host, table, None))
        if not ending.was_paused:
            table, _ = turns.calling(host, table, await snapshots.present(host, table))
        about = About(by=person.occupant, exported_by=ending.exported_by, lost_rating=loses_rating)
        async with channels.claimed(host, table, table.channel_id) as table:
            await host.commit(table, news=[News("reopened", table.awaited, about)])
    return tr("The game is open again.")


async def note_export(host: Host, table_id: int, user_id: int) -> Table:
    """Note who exports a table, and return the table.

    A closed game's record holds its secrets, so a reopening must know about the export.
    """
    async with host.locked(table_id) as table:
        if (
            table.ending is None
            or table.keeps_its_secrets
            or table.ending.exported_by == "a player"
        ):
            return table
        ending = replace(
            table.ending, exported_by="a player" if table.name_of(user_id) else "a spectator"
        )
        return await host.commit(replace(table, ending=ending))


async def seal(host: Host, table: Table) -> None:
    """Erase the notes and drafts that were kept for a reopening, now that its week is over."""
    await host.commit(replace(table, ending=None))
    await host.store.flush()
