"""Handing a seat in a running game to another person or to the computer."""

from msgspec.structs import replace

from bot.host.clocks import agenda
from bot.host.clocks.pace import PACES, spoken
from bot.host.escaping import escaped
from bot.host.host import Host, at_rest
from bot.host.person import Person
from bot.host.play import drafts, snapshots, turns
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.store import names
from bot.store.models import Handover, Occupant, Plan, Seat, Table, Takeover, Vote, Voter
from bot.store.queries import outbox, tables
from bot.store.queries.outbox import About, News
from engine.language import tr
from engine.matching.vocabulary import squash
from engine.phrasing import commas, together

MOST_TABLES = 50
"""The most open tables at which one person may sit."""
USUAL_LEVEL = "normal"


def computer(host: Host, table: Table, level: str | None) -> Occupant:
    """Make a computer player of the given or usual level, with an initial that no seat has."""
    levels = list(host.games[table.game].computer.LEVELS)
    level = level or USUAL_LEVEL
    if level not in levels:
        raise Refusal(
            tr(
                "This game's computer players are: {levels}.",
                levels=commas(map(names.level_name, levels)),
            )
        )
    initials = {squash(seat.name)[:1] for seat in table.seats}
    free = (name for name in names.for_computers(level) if squash(name)[0] not in initials)
    return Occupant(name=next(free), computer=level)


async def require_room(host: Host, user_id: int, name: str = "") -> None:
    """Refuse if a person is at too many tables. Give `name` if they are not the one asking."""
    if await tables.count_taken(host.store, user_id) < MOST_TABLES:
        return
    if name:
        raise Refusal(
            tr(
                "{name} is at {most} tables, which is the most.",
                name=escaped(name),
                most=MOST_TABLES,
            )
        )
    raise Refusal(
        tr(
            "You are at {most} tables, which is the most. `/game list` shows them.",
            most=MOST_TABLES,
        )
    )


async def leave(host: Host, table_id: int, person: Person, successor: Occupant) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = require_seat(table, person)
        table = await hand_over(host, table, seat, successor, person)
    way_back = tr("The game's panel lets you ask for the seat back.")
    if successor.computer:
        way_back = tr("The game's panel lets you take the seat back.")
    dropped = what_was_dropped(seat, table.seats[seat.number])
    return tr("You have left the game.") + f"{dropped} {way_back}"


def what_was_dropped(before: Seat, after: Seat) -> str:
    """Tell someone who has given up a seat what of theirs went with it, after a space."""
    has_queue = any(turn.queued for turn in before.plan.turns)
    things = {
        tr("your unfinished turn"): before.draft != after.draft,
        tr("your queue"): has_queue,
        tr("your plan"): bool(before.plan.turns) and not has_queue,
        tr("your standing answer"): bool(before.preferences),
        tr("your note"): before.note != after.note,
        tr("your pencil marks"): before.marks != after.marks,
    }
    dropped = [thing for thing, is_dropped in things.items() if is_dropped]
    return " " + tr("That dropped {things}.", things=together(dropped)) if dropped else ""


async def reclaim(host: Host, table_id: int, person: Person) -> str:
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = table.seat_owned_by(person.id)
        if seat is None:
            raise Refusal(tr("The computer is not keeping a seat for you here."))
        await hand_over(host, table, seat, person.occupant, person)
    return tr("The seat is yours again.")


async def ask(host: Host, table_id: int, person: Person, number: int, successor: Occupant) -> str:
    """Ask to hand a seat to a successor.

    It happens at once for a manager, for one's own seat and for a computer's seat. Otherwise the
    player is warned first.
    """
    async with host.locked(table_id) as table:
        require_under_way(table)
        seat = table.seats[number]
        is_own = person.id in (seat.user_id, seat.owner_id)
        if not (person.is_manager or is_own or table.seat_of(person.id)):
            raise Refusal(
                tr("Only its players, or someone with Manage Channels, can replace a player.")
            )
        if person.id == seat.user_id:
            table = await hand_over(host, table, seat, successor, person)
            return tr("The seat has changed hands.") + what_was_dropped(seat, table.seats[number])
        if person.is_manager or is_own:
            await hand_over(host, table, seat, successor, person)
        elif not seat.computer:
            return await _warn(host, table, seat, successor)
        elif successor.computer:
            raise Refusal(tr("That seat is a computer's already. Name a `substitute` to take it."))
        else:
            await hand_over(host, table, seat, successor, person)
    return tr("The seat has changed hands.")


async def _warn(host: Host, table: Table, seat: Seat, successor: Occupant) -> str:
    await _check(host, table, seat, successor)
    name, warning_lasts = escaped(seat.name), spoken(PACES[table.pace].warning)
    if seat.call is None or table.parked:
        raise Refusal(tr("{name} is not holding the game up, so cannot be replaced.", name=name))
    clock = (await host.clocks(table))[seat.number]
    if (due := agenda.deadline(table, seat.call, clock)) > host.now():
        raise Refusal(
            tr(
                "{name} is not overdue: their turn is due <t:{moment}:R>.",
                name=name,
                moment=int(due),
            )
        )
    if (warned := seat.call.takeover) and warned.is_posted:
        await host.commit(table.with_call(seat, takeover=replace(warned, successor=successor)))
        when = int(agenda.handover(table, warned, clock))
        return tr(
            "They have been warned already. The seat goes to your choice <t:{moment}:R>.",
            moment=when,
        )
    warning = Takeover(host.now(), successor, is_posted=False)
    table = table.with_call(seat, takeover=warning, heard_at=host.now())
    rows = await outbox.all_for(host.store, table.id)
    is_owed = any(row.kind == "warning" and seat.number in row.calls for row in rows)
    await host.commit(table, news=[] if warned and is_owed else [News("warning", [seat])])
    return tr("They are warned, and keep the seat if they move in {time}.", time=warning_lasts)


async def _check(host: Host, table: Table, seat: Seat, successor: Occupant) -> None:
    user_id, name = successor.user_id, escaped(successor.name)
    if user_id is None:
        if table.people == [seat.user_id]:
            raise Refusal(
                tr("That would leave only computers. Name a `substitute`, or use `/game end`.")
            )
        return
    if table.seat_of(user_id):
        raise Refusal(tr("{name} already has a seat in this game.", name=name))
    if table.seat_owned_by(user_id) not in (None, seat):
        raise Refusal(tr("{name} has a seat of their own to take back.", name=name))
    if any(concession.leaver.user_id == user_id for concession in table.concessions):
        raise Refusal(tr("{name} has conceded this game, so cannot play in it again.", name=name))
    if await _would_see_two_hands(host, table, seat, user_id):
        raise Refusal(
            tr("{name} has seen another seat's secret choice, which is not over yet.", name=name)
        )
    if user_id != seat.owner_id:
        await require_room(host, user_id, successor.name)
    if await host.reach.access(table.guild_id, table.channel_id, user_id) != "sees":
        raise Refusal(
            tr(
                "{name} cannot see <#{channel_id}>, so would never hear of their turn. Give them "
                "access first, or name someone else.",
                name=name,
                channel_id=table.channel_id,
            )
        )


async def _would_see_two_hands(host: Host, table: Table, seat: Seat, user_id: int) -> bool:
    """Say whether taking this seat would show someone a second seat's secrets in a rated game.

    Seats have secrets of their own only in the setup, which is round 0.
    """
    former_seats = {left.seat for left in table.handovers if left.leaver.user_id == user_id}
    if not (table.rated and former_seats - {seat.number}):
        return False
    rules = host.games[table.game].rules
    return rules.round_of(rules.view(await snapshots.present(host, table), None)) == 0


async def hand_over(
    host: Host, table: Table, seat: Seat, successor: Occupant, by: Person | None = None
) -> Table:
    await _check(host, table, seat, successor)
    table, news = handed_over(host, table, seat, successor, by)
    return await host.commit(table, news=[news])


async def leave_to_computer(
    host: Host, table: Table, seat: Seat, by: Person | None = None, timed_out: bool = False
) -> None:
    """Have the computer keep a seat, even if it is the last person's. A season cannot wait."""
    table, news = handed_over(
        host, table, seat, computer(host, table, None), by, timed_out=timed_out
    )
    await host.commit(table, news=[news])


def handed_over(
    host: Host,
    table: Table,
    seat: Seat,
    successor: Occupant,
    by: Person | None = None,
    conceded: bool = False,
    timed_out: bool = False,
) -> tuple[Table, News]:
    """Return the table with a seat handed to its successor, and the news of that.

    The seat's secrets go with it, but not the note, the plan or what can still be undone.
    """
    owner_id = None if conceded else seat.user_id or seat.owner_id
    if successor.computer:
        successor = computer(host, table, successor.computer)
    stays_theirs = owner_id and successor.user_id in (None, owner_id)
    after = replace(
        at_rest(seat),
        user_id=successor.user_id,
        name=successor.name,
        computer=successor.computer,
        owner_id=owner_id if successor.computer else None,
        draft=seat.draft[: len(seat.draft) - drafts.undoable(seat)],
        note=seat.note if stays_theirs else "",
        marks=seat.marks if stays_theirs else {},
        preferences={},
        plan=Plan(),
        overtime=seat.overtime if stays_theirs else 0,
        excused=seat.excused if stays_theirs else 0,
    )
    after = turns.called(host, after) if seat.call else after
    handover = Handover(table.turn, seat.number, seat.occupant, conceded, timed_out=timed_out)
    table = table.with_seat(after).without_votes("rewind")
    table = replace(table, handovers=(*table.handovers, handover))
    for vote in table.votes:
        if not seat.computer and _takes_a_voice_away(vote, seat.user_id or 0, successor):
            vote = replace(vote, has_lost_voter=True)
        if after.user_id:
            vote = replace(vote, voters=vote.voters | {after.user_id: Voter()})
        table = table.with_vote(vote)

    former = [change.leaver.user_id for change in table.handovers if change.seat == seat.number]
    concerned = [after.user_id, after.owner_id, owner_id]
    concerned += [user_id for user_id in former if user_id and table.claim_of(user_id)]
    told = tuple(
        user_id for user_id in dict.fromkeys(concerned) if user_id and not (by and by.id == user_id)
    )
    about = About(
        seat.number,
        seat.name,
        seat.user_id,
        people=told,
        conceded=conceded,
        successor=after.occupant,
    )
    return table, News("replaced", [after], replace(about, by=by.occupant if by else Occupant()))


def _takes_a_voice_away(vote: Vote, leaver_id: int, successor: Occupant) -> bool:
    """Say whether the leaver opposed the vote, or might have and leaves no person to ask."""
    if leaver_id in vote.ayes:
        return False
    return bool(successor.computer) or leaver_id in vote.noes or vote.voter(leaver_id).played_on
