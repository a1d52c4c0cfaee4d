"""Making a turn, or the opening, permanent."""

from typing import Any

from msgspec.structs import replace

from bot.host import ending
from bot.host.core import Host, at_rest
from bot.host.pace import PACES
from bot.store import history
from bot.store.database import as_json
from bot.store.history import Snapshot, StoredTurn
from bot.store.tables import Seat, Table
from engine.game import AnyRules
from engine.typed import Walk


def written(steps: tuple[str, ...]) -> str:
    return ", ".join(steps)


async def begin(host: Host, table: Table) -> None:
    rules, players = host.games[table.game].rules, len(table.seats)
    setup = rules.shuffle(players, table.options, host.rng)
    state = rules.start(players, setup)
    await host.commit(
        _awaiting(host, replace(table, status="playing", started_at=host.now()), state),
        history.add_setup(table.id, as_json(setup)),
        *history.add_snapshot(table.id, _snapshot(rules, 0, state, previous_round=None)),
        announce=["lobby", "start"],
    )


async def record(host: Host, table: Table, seat: Seat, before: Any, walk: Walk) -> None:
    """The turn, the snapshot, who is awaited and the message go in one transaction."""
    rules, now = host.games[table.game].rules, host.now()
    turn = StoredTurn(
        number=table.turn + 1,
        round=rules.round_of(rules.view(before, None)),
        seat=seat.number,
        user_id=seat.user_id,
        steps=written(walk.steps),
        events=as_json(walk.events),
        asked_at=seat.asked_at or now,
        played_at=now,
    )
    statements = [
        history.add_turn(table.id, turn),
        *history.add_snapshot(table.id, _snapshot(rules, turn.number, walk.state, turn.round)),
    ]
    table = replace(table.with_seat(at_rest(seat)), turn=turn.number)
    if rules.waiting(walk.state):
        table = _awaiting(host, table, walk.state)
    else:
        table = host.closed(table, "finished")
        statements += ending.drop_vote(table)
    await host.commit(table, *statements, announce=["turn"])


def _snapshot(rules: AnyRules, turn: int, state: Any, previous_round: int | None) -> Snapshot:
    round_ = rules.round_of(rules.view(state, None))
    return Snapshot(turn, round_, round_ != previous_round, rules.SNAPSHOT_VERSION, as_json(state))


def _awaiting(host: Host, table: Table, state: Any) -> Table:
    """Seats that were waiting already keep their clock and their revision."""
    waiting, now = host.games[table.game].rules.waiting(state), host.now()
    for seat in table.seats:
        if seat.number in waiting and seat.awaited_turn is None:
            due_at = now + PACES[table.pace]
            asked = replace(at_rest(seat), awaited_turn=table.turn, asked_at=now, due_at=due_at)
            table = table.with_seat(asked)
    return table
