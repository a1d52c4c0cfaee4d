"""What a table can decide to do. Ending and pausing load no game, so a damaged one can end."""

from msgspec.structs import replace

from bot.host.host import Host, at_rest
from bot.host.play import snapshots, turns
from bot.host.tables.channels import require_free
from bot.store import history
from bot.store.models import Table, Vote
from bot.store.outbox import About, News


async def carry_out(host: Host, table: Table, vote: Vote) -> str:
    table = table.without_votes(vote.motion)
    match vote.motion:
        case "end":
            await host.commit(host.closed(table, "ended"), news=[News("ended")])
            return "The game is ended."
        case "pause":
            await pause(host, table)
            return "The game is paused."
        case "resume":
            state = await snapshots.present(host, table)
            table, calls = turns.calling(host, replace(table, status="playing"), state)
            await host.commit(table, news=[News("resumed", calls)])
            return "The game goes on."
        case "rewind":
            await _rewind(host, table, vote)
            return "The game is rewound."
        case "move":
            await _move(host, table, vote.target)
            return f"The game has moved to <#{vote.target}>."


async def pause(host: Host, table: Table, idle: bool = False) -> None:
    """Drafts are kept."""
    seats = tuple(replace(at_rest(seat), draft=seat.draft) for seat in table.seats)
    table = replace(table.without_votes("pause", "rewind"), status="paused", seats=seats)
    await host.commit(table, news=[News("paused", about=About(idle=idle))])


async def _rewind(host: Host, table: Table, vote: Vote) -> None:
    [undone] = await history.turns(host.store, table.id, vote.target + 1, vote.target + 1)
    state = await snapshots.after_turn(host, table, vote.target)
    seats = tuple(replace(at_rest(seat), preferences={}) for seat in table.seats)
    table, calls = turns.calling(host, replace(table, turn=vote.target, seats=seats), state)
    news = News("rewound", calls, About(undone.seat, seen=vote.seen))
    await host.commit(table, *history.forget_after(table.id, vote.target), news=[news])


async def _move(host: Host, table: Table, channel_id: int) -> None:
    former = tuple({*table.former_channels, table.channel_id} - {channel_id})
    seats = tuple(turns.called(host, seat) if seat.call else seat for seat in table.seats)
    parked = None if table.parked == "channel" else table.parked
    table = replace(table, channel_id=channel_id, former_channels=former, seats=seats, votes=())
    async with host.lock("opening"):
        await require_free(host, channel_id)
        await host.commit(replace(table, parked=parked), news=[News("moved", table.awaited)])
