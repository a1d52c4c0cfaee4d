"""What it would take to go back to before a player's last turn."""

from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import drafts, snapshots, views
from bot.host.refusals import Refusal
from bot.store.models import Seat, Table
from bot.store.queries import history, outbox
from bot.store.queries.history import StoredTurn
from engine.game import seen_by


class Rewind(NamedTuple):
    turn: int
    """The last turn that would stand."""
    seen: tuple[str, ...]
    needs_consent: bool
    undone: tuple[str, ...] = ()
    """The headlines of the turns that would be undone, with placeholders for names."""
    absentees: tuple[int, ...] = ()


async def was_forced(host: Host, table: Table, turn: StoredTurn) -> bool:
    """Say whether a turn was the only possible answer, and was played without asking."""
    if turn.asked_at is not None or turn.queued:
        return False
    rules, state = (
        host.games[table.game].rules,
        await snapshots.after_turn(host, table, turn.number - 1),
    )
    return rules.automatic(rules.view(state, turn.seat), {}) is not None


def _blanks(table: Table, turn: int) -> list[str]:
    """Return placeholders for the seats' names at a turn, since names must not be stored twice."""
    return [f"{{{table.place_in_cast(turn, seat.number)}}}" for seat in table.seats]


async def asked_by(host: Host, table: Table, seat: Seat) -> Rewind:
    if table.status == "paused":
        raise Refusal("This game is paused. Resume it first.")
    last = await history.last_turn_of(host.store, table.id, seat.number)
    while last and await was_forced(host, table, last):
        last = await history.last_turn_of(host.store, table.id, seat.number, before=last.number)
    if last is None:
        raise Refusal("You have not played a turn yet. **Undo** takes back part of a draft.")
    if await outbox.is_behind(host.store, table.id):
        raise Refusal("I am still posting this game's messages. Try again once they are out.")

    game = host.games[table.game]
    undone = await history.turns(host.store, table.id, last.number, table.turn)
    told = await views.events(host, table, last.number, table.turn)
    headlines = tuple(
        game.wording.narrate(events, _blanks(table, number)).headline
        for number, events in enumerate(told, last.number)
    )
    events = [event for turn in told for event in turn]
    reveals = any(turn.reveals for turn in undone)
    for other in table.awaited:
        if drafts.undoable(other) < len(other.draft):
            reveals = True
            events += drafts.retrace(game, await snapshots.present(host, table), other)[1].events
    if reveals and not game.rules.REWINDS_REVEALS:
        raise Refusal(
            "Something has been revealed since your last turn began, and in this game that is "
            "final. There is no going back past it."
        )
    if reveals and table.season_id and table.rated:
        raise Refusal(
            "Something has been revealed since your last turn began, and this game counts for a "
            "season, so there is no going back past it."
        )
    seen = tuple(game.wording.revealed(seen_by(None, events))) if reveals else ()
    others = [
        turn.user_id
        for turn in undone
        if turn.user_id and turn.user_id != seat.user_id and not await was_forced(host, table, turn)
    ]
    # Those whose seats the computer keeps would lose a rated game by it.
    concerned = [*others, *table.owners] if reveals and table.rated else others
    absentees = tuple(dict.fromkeys(user for user in concerned if user not in table.people))
    return Rewind(last.number - 1, seen, reveals or bool(others), headlines, absentees)
