"""A game's state, to and from its snapshots. One that is damaged is rebuilt from the log."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import Raw

from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.database import as_json
from bot.store.models import Table
from bot.store.queries import history, tables
from bot.store.queries.history import Snapshot, StoredTurn
from engine import record
from engine.game import AnyRules, Event, StepError, Turn
from engine.language import tr
from engine.typed import split

log = logging.getLogger(__name__)


class Damaged(Refusal):
    def __init__(self, table: Table) -> None:
        if table.closed_at is None:
            message = tr(
                "This game's stored data is damaged, so it is parked. Give the bot's host its "
                "number, `{id}`, or use `/game end`.",
                id=table.id,
            )
        else:
            message = tr(
                "This game's stored data is damaged, so I cannot show it. Give the bot's host its "
                "number, `{id}`.",
                id=table.id,
            )
        super().__init__(message)


def snapshot(rules: AnyRules, turn: int, state: Any, previous_round: int | None) -> Snapshot:
    round_ = rules.round_of(rules.view(state, None))
    return Snapshot(turn, round_, round_ != previous_round, rules.SNAPSHOT_VERSION, as_json(state))


async def present(host: Host, table: Table) -> Any:
    """Load the state as the last whole turn left it."""
    return await after_turn(host, table, table.turn)


async def after_turn(host: Host, table: Table, turn: int) -> Any:
    rules = host.games[table.game].rules
    stored = await history.snapshot(host.store, table.id, turn)
    is_sound = stored is not None and 1 <= stored.version <= rules.SNAPSHOT_VERSION
    if stored and is_sound:
        try:
            return rules.load_state(stored.state.encode(), stored.version)
        except (ValueError, LookupError):
            # The fault is in an upgrade, so the snapshot is kept for a release that mends it.
            log.exception(
                "Table %s: cannot read a sound version %s snapshot", table.id, stored.version
            )
    try:
        rebuilt = await replayed(host, table, turn)
    except (record.BadRecord, ValueError) as error:
        if table.parked != "damaged":
            log.error("Table %s: cannot load or rebuild turn %s: %s", table.id, turn, error)
        if turn == table.turn and not table.parked:
            await host.store.transaction(tables.mark_damaged(table.id))
        raise Damaged(table) from error
    log.warning("Table %s: rebuilt the snapshot of turn %s from the log", table.id, turn)
    if not is_sound:
        await host.store.transaction(history.mend_snapshot(table.id, rebuilt))
    return rules.load_state(rebuilt.state.encode(), rebuilt.version)


async def after_any_turn(host: Host, table: Table, turn: int) -> Any:
    """Load the state after a turn that may have no snapshot, by playing on from its round's."""
    if turn == table.turn:
        return await present(host, table)
    openings = await history.round_openings(host.store, table.id)
    opening = max((after for after in openings.values() if after <= turn), default=0)
    rules, state = host.games[table.game].rules, await after_turn(host, table, opening)
    try:
        for stored in await history.turns(host.store, table.id, opening + 1, turn):
            for step in split(stored.steps):
                state, _ = rules.apply(state, stored.seat, step)
    except StepError as error:  # A rule has been corrected since.
        raise Refusal(
            tr("I cannot replay that turn. Jump to the start of a round instead.")
        ) from error
    return state


async def at_round_openings(host: Host, table: Table) -> list[tuple[Snapshot, Any]]:
    """Load the state at the start of each round. Any that is damaged is left out."""
    rules, found = host.games[table.game].rules, []
    for stored in await history.opening_snapshots(host.store, table.id):
        with suppress(ValueError, LookupError):
            found.append((stored, rules.load_state(stored.state.encode(), stored.version)))
    return found


async def replayed(host: Host, table: Table, turn: int) -> Snapshot:
    rules, stored = host.games[table.game].rules, await history.turns(host.store, table.id, 1, turn)
    game = await _as_record(host, table, stored, turn)
    states = [record.opening(rules, game), *(step.state for step in record.replay(rules, game))]
    return snapshot(rules, turn, states[-1], stored[-1].round if stored else None)


async def _as_record(
    host: Host, table: Table, stored: Sequence[StoredTurn], expected: int
) -> record.Record:
    if len(stored) != expected:
        raise record.BadRecord("turns are missing from its log")
    turns = [Turn(turn.seat, turn.steps) for turn in stored]
    setup = Raw(await history.setup(host.store, table.id))
    return record.Record(table.game, len(table.seats), setup, turns)


async def round_openings(host: Host, table: Table) -> dict[int, int]:
    """Find the turn after which each round began, the present one too."""
    rules = host.games[table.game].rules
    this_round = rules.round_of(rules.view(await present(host, table), None))
    openings = await history.round_openings(host.store, table.id)
    return openings | {this_round: openings.get(this_round, table.turn)}


async def events_of(host: Host, table: Table, turns: Sequence[StoredTurn]) -> list[Sequence[Event]]:
    """Read each turn's events. If any are damaged, rebuild them from the log or raise `Damaged`."""
    rules = host.games[table.game].rules
    with suppress(ValueError):
        return [rules.load_events(turn.events.encode()) for turn in turns]
    stored = await history.turns(host.store, table.id, 1, table.turn)
    try:
        game = await _as_record(host, table, stored, table.turn)
        rebuilt = _events_by_turn(rules, game)
    except record.BadRecord as error:
        log.warning("Table %s: cannot read or rebuild its events: %s", table.id, error)
        raise Damaged(table) from error
    log.warning("Table %s: rebuilt damaged events from the log", table.id)
    await host.store.transaction(
        *(
            history.mend_events(table.id, turn._replace(events=as_json(events)))
            for turn, events in zip(stored, rebuilt, strict=True)
            if not _is_readable(rules, turn)
        )
    )
    return [rebuilt[turn.number - 1] for turn in turns]


def _events_by_turn(rules: AnyRules, game: record.Record) -> list[list[Event]]:
    steps = record.replay(rules, game)
    return [
        [event for step in islice(steps, len(turn.steps.split(","))) for event in step.events]
        for turn in game.turns
    ]


def _is_readable(rules: AnyRules, turn: StoredTurn) -> bool:
    try:
        rules.load_events(turn.events.encode())
    except ValueError:
        return False
    return True
