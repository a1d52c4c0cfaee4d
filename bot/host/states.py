"""A game's state, to and from its snapshots."""

from typing import Any

from bot.host.core import Host
from bot.store import history
from bot.store.database import as_json
from bot.store.history import Snapshot
from bot.store.shapes import Table
from engine.game import AnyRules


def snapshot(rules: AnyRules, turn: int, state: Any, previous_round: int | None) -> Snapshot:
    round_ = rules.round_of(rules.view(state, None))
    return Snapshot(turn, round_, round_ != previous_round, rules.SNAPSHOT_VERSION, as_json(state))


async def after_turn(host: Host, table: Table, turn: int) -> Any:
    stored = await history.snapshot(host.store, table.id, turn)
    assert stored is not None
    return await restore(host, table, stored)


async def present(host: Host, table: Table) -> Any:
    """The game as its last whole turn left it."""
    return await after_turn(host, table, table.turn)


async def restore(host: Host, table: Table, stored: Snapshot) -> Any:
    return host.games[table.game].rules.load_state(stored.state.encode(), stored.version)
