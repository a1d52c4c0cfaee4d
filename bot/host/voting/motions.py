"""What a table can decide to do."""

from msgspec.structs import replace

from bot.host.host import Host, at_rest
from bot.host.person import Person
from bot.host.play import snapshots, turns
from bot.host.tables import channels, ending, parking
from bot.host.voting import rewinding
from bot.store.models import MOTIONS, Occupant, Plan, Table, Vote
from bot.store.queries import history
from bot.store.queries.outbox import About, News
from engine.language import tr


async def carry_out(
    host: Host, table: Table, vote: Vote, by: Person | None = None, by_silence: bool = False
) -> str:
    """Do what a vote asks for. `by` is whoever does it at once, with no vote held."""
    table = table.without_votes(vote.motion, verdict="dropped" if by else "passed")
    asker = Occupant(vote.asker_id, table.name_of(vote.asker_id) or "")
    about = About(by=by.occupant) if by else About(by=asker, by_vote=True)
    match vote.motion:
        case "end":
            is_an_admins = by is not None and by.is_manager
            may_reopen = vote.ayes if is_an_admins else [*table.people, *table.owners]
            await ending.end(host, table, may_reopen, about, by_silence)
            return tr("The game is ended.")
        case "pause":
            await pause(host, table, about=about)
            return tr("The game is paused.")
        case "resume":
            await resume(host, table, about)
            return tr("The game goes on.")
        case "rewind":
            await _rewind(host, table, vote, about)
            return tr("The game is rewound.")
        case "move":
            await _move(host, table, vote.target, about)
            return tr("The game has moved to <#{channel_id}>.", channel_id=vote.target)


async def pause(host: Host, table: Table, idle: bool = False, about: About | None = None) -> None:
    """Pause a game. This loads no game, so that a damaged one can pause."""
    seats = await ending.stopped_seats(host, table)
    table = replace(table.without_votes("pause", "rewind"), status="paused", seats=seats)
    if table.has_bank:
        table = replace(table, idle_since=host.now())  # The pause's limit counts from here.
    await host.commit(table, news=[News("paused", about=about or About(idle=idle))])


async def resume(host: Host, table: Table, about: About) -> None:
    unheard = tuple(ping for ping in table.unheard if ping.kind != "paused")
    table = replace(table.without_votes("resume"), status="playing", unheard=unheard)
    await turns.carry_on(host, table, News("resumed", about=about))


async def _rewind(host: Host, table: Table, vote: Vote, about: About) -> None:
    undone = await history.turns(host.store, table.id, vote.target + 1, table.turn)
    unasked = [turn for turn in undone if turn.asked_at is None and not turn.queued]
    answered = {turn.seat for turn in unasked if not await rewinding.was_forced(host, table, turn)}
    about = replace(
        about,
        seat=table.place_in_cast(undone[0].number, undone[0].seat),
        lost_rating=table.rated and vote.shows_secrets,
        undoing=vote.undoing,
        seen=vote.seen,
        undone=vote.undone,
        lost_drafts=tuple(seat.number for seat in table.seats if seat.draft),
        lost_answers=tuple(
            seat.number for seat in table.seats if seat.preferences or seat.number in answered
        ),
    )
    state = await snapshots.after_turn(host, table, vote.target)
    advised = {turn.seat for turn in undone if turn.advised}
    seats = tuple(
        replace(
            at_rest(seat),
            preferences={},
            plan=Plan(),
            is_advised=seat.is_advised or seat.number in advised,
        )
        for seat in table.seats
    )
    table = replace(
        table.exposed() if vote.shows_secrets else table,
        turn=vote.target,
        seats=seats,
        handovers=tuple(
            replace(handover, after_turn=min(handover.after_turn, vote.target))
            for handover in table.handovers
        ),
    )
    table, calls = turns.calling(host, table, state)
    news = News("rewound", calls, about)
    await host.commit(table, *history.forget_after(table.id, vote.target), news=[news])


async def _move(host: Host, table: Table, channel_id: int, about: About) -> None:
    await channels.require_within_reach(host, table, channel_id)
    left = News("left", about=replace(about, channel_id=table.channel_id))
    await relocate(host, table, channel_id, about, left)


async def relocate(host: Host, table: Table, channel_id: int, about: About, *more: News) -> None:
    former = tuple({*table.former_channels, table.channel_id} - {channel_id})
    if table.parked == "channel":
        table = parking.reopened(host, table)
    table = replace(table.without_votes(*MOTIONS), former_channels=former)
    async with channels.claimed(host, table, channel_id) as table:
        await host.commit(table, news=[*more, News("moved", table.awaited, about)])
