"""A game's state, to and from its snapshots. One that is damaged is rebuilt from the log."""

import logging
from typing import Any

from msgspec import Raw

from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store import history, tables
from bot.store.database import as_json
from bot.store.history import Snapshot
from bot.store.models import Table
from engine import record
from engine.game import AnyRules, Turn

log = logging.getLogger(__name__)


class Damaged(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(
            f"This game's stored data is damaged, so it is parked. Give the bot's host its number, "
            f"`{table.id}`, or use `/game end`."
        )


def snapshot(rules: AnyRules, turn: int, state: Any, previous_round: int | None) -> Snapshot:
    round_ = rules.round_of(rules.view(state, None))
    return Snapshot(turn, round_, round_ != previous_round, rules.SNAPSHOT_VERSION, as_json(state))


async def present(host: Host, table: Table) -> Any:
    """The game as its last whole turn left it."""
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


async def replayed(host: Host, table: Table, turn: int) -> Snapshot:
    rules, setup = host.games[table.game].rules, await history.setup(host.store, table.id)
    stored = await history.turns(host.store, table.id, 1, turn)
    if len(stored) != turn:
        raise record.BadRecord("turns are missing from its log")
    turns = [Turn(it.seat, it.steps) for it in stored]
    game = record.Record(table.game, len(table.seats), Raw(setup), turns)
    states = [record.opening(rules, game), *(it.state for it in record.replay(rules, game))]
    return snapshot(rules, turn, states[-1], stored[-1].round if stored else None)
