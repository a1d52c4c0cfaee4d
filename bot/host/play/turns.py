"""Making a turn, or the opening, permanent, and calling on whoever is next."""

import asyncio
import logging
from typing import Any

from msgspec.structs import replace

from bot.host.clocks import stopping
from bot.host.game import Game
from bot.host.host import Host, at_rest
from bot.host.play import ratings, snapshots
from bot.store import history
from bot.store.database import Statement, as_json
from bot.store.history import StoredTurn
from bot.store.models import Call, Occupant, Seat, Table
from bot.store.outbox import About, News
from engine.typed import Walk, Walker

log = logging.getLogger(__name__)


def written(steps: tuple[str, ...]) -> str:
    return ", ".join(steps)


def called(host: Host, seat: Seat) -> Seat:
    """Awaited, with a fresh clock or the one that a pause stopped."""
    revision, now = seat.revision + 1, host.now()
    call = Call(revision, now, clock_from=now, heard_at=now)
    if paused := seat.paused_call:
        warning = paused.takeover if paused.takeover and paused.takeover.is_posted else None
        call = stopping.restarted(replace(call, spent=paused.spent, takeover=warning), now)
    return replace(seat, revision=revision, call=call, paused_call=None)


def calling(host: Host, table: Table, state: Any) -> tuple[Table, list[Seat]]:
    """The table and its newly awaited seats. Those waiting already keep clock and revision."""
    waiting = host.games[table.game].rules.waiting(state)
    fresh = [called(host, it) for it in table.seats if it.number in waiting and not it.call]
    for seat in fresh:
        table = table.with_seat(seat)
    parked = None if table.parked == "damaged" else table.parked  # Its state has just been read.
    return replace(table, idle_since=host.now(), parked=parked), fresh


async def begin(host: Host, table: Table, by: Occupant | None = None) -> None:
    rules, players = host.games[table.game].rules, len(table.seats)
    setup = await asyncio.to_thread(rules.shuffle, players, table.options, host.rng)
    state = rules.start(players, setup)
    table, calls = calling(host, replace(table, status="playing", started_at=host.now()), state)
    await host.commit(
        table,
        history.add_setup(table.id, as_json(setup)),
        *history.add_snapshot(table.id, snapshots.snapshot(rules, 0, state, previous_round=None)),
        news=[News("lobby"), News("start", calls, About(by=by or Occupant()))],
    )


async def record(
    host: Host, table: Table, seat: Seat, before: Any, walk: Walk
) -> tuple[Table, Any]:
    """The turn, the snapshot, who is awaited and the message go in one transaction.

    Returns the table and the state after it.
    """
    game, first = host.games[table.game], table.turn
    mover, by_computer = seat.number, seat.computer is not None
    table, statements = _played(host, _playing_on(table, seat), seat, before, walk)
    while standing := _standing_answer(game, table, walk.state):
        before, (seat, walk) = walk.state, standing
        table, more = _played(host, table, seat, before, walk)
        statements += more

    news = News("turn", turns=table.turn - first, joins_held=by_computer)
    if result := game.rules.result(walk.state):
        statements += await ratings.outcomes(host, table, result)
        table = await host.commit(
            host.closed(table, "finished"), *statements, news=[news, News("finale")]
        )
    else:
        table, calls = calling(host, table, walk.state)
        is_run = by_computer and all(it.computer for it in calls)
        held = is_run and any(it.computer for it in table.awaited)
        table = await host.commit(table, *statements, news=[news._replace(calls=calls, held=held)])
    log.info("Table %s, seat %s: played turn %s", table.id, mover, first + 1)
    return table, walk.state


def _playing_on(table: Table, seat: Seat) -> Table:
    """Whoever plays a turn has seen how things stand, and is not agreeing to a vote by silence."""
    table = table.without_votes("rewind")
    for vote in table.votes if seat.user_id else ():
        table = table.with_vote(vote.with_voter(seat.user_id or 0, played_on=True))
    unheard = (it for it in table.unheard if it.user_id != seat.user_id or it.vote)
    return replace(table, unheard=tuple(unheard))


def _played(
    host: Host, table: Table, seat: Seat, before: Any, walk: Walk
) -> tuple[Table, list[Statement]]:
    rules = host.games[table.game].rules
    turn = StoredTurn(
        number=table.turn + 1,
        round=rules.round_of(rules.view(before, None)),
        seat=seat.number,
        user_id=seat.user_id,
        steps=written(walk.steps),
        events=as_json(walk.events),
        reveals=walk.effect.reveals or any(entry.final for entry in seat.draft),
        asked_at=seat.call.asked_at if seat.call else None,
        played_at=host.now(),
    )
    snapshot = snapshots.snapshot(rules, turn.number, walk.state, turn.round)
    table = replace(table.with_seat(at_rest(seat)), turn=turn.number)
    if snapshot.opens_round:
        table = replace(table, seats=tuple(replace(it, preferences={}) for it in table.seats))
    return table, [history.add_turn(table.id, turn), *history.add_snapshot(table.id, snapshot)]


def _standing_answer(game: Game, table: Table, state: Any) -> tuple[Seat, Walk] | None:
    """A whole turn that its player settled in advance."""
    for seat in (table.seats[number] for number in game.rules.waiting(state)):
        view = game.rules.view(state, seat.number)
        step = game.rules.automatic(view, seat.preferences) if seat.preferences else None
        if step and game.rules.effect(state, seat.number, step).ends_turn:
            return seat, Walker(game.rules, game.wording, seat.number).take(Walk(state), step)
    return None
