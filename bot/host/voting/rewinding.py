"""What it would take to go back to before a player's last turn."""

from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import drafts, snapshots, views
from bot.host.refusals import Refusal
from bot.store import history, outbox
from bot.store.models import Seat, Table
from engine.game import seen_by


class Rewind(NamedTuple):
    turn: int
    """The last turn that would stand."""
    seen: tuple[str, ...]
    needs_consent: bool
    undone: tuple[str, ...] = ()
    """As a vote keeps them."""


async def asked_by(host: Host, table: Table, seat: Seat) -> Rewind:
    if table.status == "paused":
        raise Refusal("This game is paused. `/game resume` first.")
    last = await history.last_turn_of(host.store, table.id, seat.number)
    if last is None:
        raise Refusal("You have not played a turn yet. `/game undo` takes back part of a draft.")
    if await outbox.is_behind(host.store, table.id):
        raise Refusal("I am still posting this game's messages. Try again once they are out.")

    game = host.games[table.game]
    undone = await history.turns(host.store, table.id, last.number, table.turn)
    told = await views.events(host, table, last.number, table.turn)
    blanks = [f"{{{it.number}}}" for it in table.seats]
    headlines = tuple(game.wording.narrate(it, blanks).headline for it in told)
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
    seen = tuple(game.wording.revealed(seen_by(None, events))) if reveals else ()
    others_moved = any(turn.user_id not in (None, seat.user_id) for turn in undone)
    return Rewind(last.number - 1, seen, reveals or others_moved, headlines)
