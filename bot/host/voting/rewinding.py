"""What it would take to go back to before a player's last turn."""

from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import drafts, snapshots, views
from bot.host.refusals import Refusal
from bot.store.database import as_json
from bot.store.models import Seat, Table, Undoing, UndoneTurn
from bot.store.queries import history, outbox
from bot.store.queries.history import StoredTurn
from engine.game import seen_by
from engine.language import tr


class Rewind(NamedTuple):
    turn: int
    """The last turn that would stand."""
    undoing: Undoing
    needs_consent: bool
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


def _cast_at(table: Table, turn: int) -> tuple[int, ...]:
    return tuple(table.place_in_cast(turn, seat.number) for seat in table.seats)


async def asked_by(host: Host, table: Table, seat: Seat) -> Rewind:
    if table.status == "paused":
        raise Refusal(tr("This game is paused. Resume it first."))
    last = await history.last_turn_of(host.store, table.id, seat.number)
    while last and await was_forced(host, table, last):
        last = await history.last_turn_of(host.store, table.id, seat.number, before=last.number)
    if last is None:
        raise Refusal(tr("You have not played a turn yet. **Undo** takes back part of a draft."))
    if await outbox.is_behind(host.store, table.id):
        raise Refusal(tr("I am still posting this game's messages. Try again once they are out."))

    game = host.games[table.game]
    undone = await history.turns(host.store, table.id, last.number, table.turn)
    told = await views.events(host, table, last.number, table.turn)
    lost = tuple(
        UndoneTurn(as_json(events), _cast_at(table, number))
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
            tr(
                "Something has been revealed since your last turn began, and in this game that is "
                "final. There is no going back past it."
            )
        )
    if reveals and table.season_id and table.rated:
        raise Refusal(
            tr(
                "Something has been revealed since your last turn began, and this game counts for "
                "a season, so there is no going back past it."
            )
        )
    seen = seen_by(None, events)
    undoing = Undoing(lost, as_json(seen) if reveals and game.wording.revealed(seen) else "")
    others = [
        turn.user_id
        for turn in undone
        if turn.user_id and turn.user_id != seat.user_id and not await was_forced(host, table, turn)
    ]
    # Those whose seats the computer keeps would lose a rated game by it.
    concerned = [*others, *table.owners] if reveals and table.rated else others
    absentees = tuple(dict.fromkeys(user for user in concerned if user not in table.people))
    return Rewind(last.number - 1, undoing, reveals or bool(others), absentees)
