"""What each kind of outbox row says. It is worded when sent, from the snapshot of its turn."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat import controls, limits, lobby, phrasing
from bot.chat.controls import Item, Upload, button, control_id
from bot.host import ending, sights
from bot.host.core import Host
from bot.host.sights import Sight
from bot.store import history, votes
from bot.store.outbox import Letter
from bot.store.tables import Seat, Table
from renderer.palette import SEATS


class Announcement(NamedTuple):
    """One of its controls carries the row's nonce, so that it can be found in the channel."""

    content: str
    controls: Sequence[Item]
    pings: Sequence[Seat] = ()
    pictures: Sequence[Upload] = ()


async def compose(host: Host, table: Table, letter: Letter) -> Announcement | None:
    """None if there is no longer anything to say."""
    match letter.kind:
        case "lobby":
            items = [*lobby.buttons(table, letter.nonce), *lobby.seat_menus(table)]
            guests = [seat for seat in table.seats if seat.held and table.status == "lobby"]
            return Announcement(lobby.content(host, table), items, guests)
        case "start" | "turn":
            return await _turn(host, table, letter)
        case "vote":
            return await _vote(host, table, letter)
        case "kept":
            return Announcement(
                "The vote to end the game failed. Play goes on.", _buttons(table, letter)
            )
        case "ended":
            content = "**This game was ended early.** `/game export` has its record."
            return Announcement(content, _buttons(table, letter, can_move=False))


def bare(table: Table, letter: Letter) -> Announcement:
    """With no picture and no words that a person chose, for when the full message fails."""
    pings = _newly_awaited(table, letter)
    call = f"{phrasing.mentions(pings)}, it is your move." if pings else "The table has changed."
    return Announcement(
        f"{call} `/game turn` shows how things stand.", _buttons(table, letter), pings
    )


def _newly_awaited(table: Table, letter: Letter) -> list[Seat]:
    """Someone who has moved before the message went out needs no ping."""
    is_turn = letter.kind in ("start", "turn")
    return [seat for seat in table.seats if is_turn and seat.awaited_turn == letter.turn]


def _buttons(table: Table, letter: Letter, can_move: bool = True) -> list[Item]:
    turn = button("Take my turn", control_id("turn", table.id), ButtonStyle.primary)
    board = button("Board", control_id("board", table.id, letter.nonce))
    return [turn, board] if can_move else [board]


async def _turn(host: Host, table: Table, letter: Letter) -> Announcement:
    snapshot = await history.snapshot(host.store, table.id, letter.turn)
    sight = await sights.at_snapshot(host, table, snapshot)
    wording, names, pings = sight.game.wording, phrasing.names(table), _newly_awaited(table, letter)
    if letter.kind == "start":
        order = [f"{name} ({SEATS[seat].name.lower()})" for seat, name in enumerate(names)]
        story = f"**{wording.TITLE} begins**\nOrder of play: {', '.join(order)}"
    else:
        story = phrasing.told(wording.narrate(sight.recent[-1], names))
    ahead = limits.clipped(_ahead(sight, pings), limits.CONTENT * 3 // 4)
    return Announcement(
        f"{limits.clipped(story, limits.CONTENT - len(ahead) - 1)}\n{ahead}",
        _buttons(table, letter, can_move=bool(sight.waiting)),
        pings,
        await controls.drawn_if_possible(sight, ["board"]) if snapshot.opens_round else (),
    )


def _ahead(sight: Sight, pings: Sequence[Seat]) -> str:
    wording = sight.game.wording
    if sight.result:
        standings = phrasing.standings(sight.result, phrasing.names(sight.table))
        return f"\n{standings}\n-# `/game export` has the record."
    if not pings:
        return f"{phrasing.waiting_for(sight)} · {wording.outlook(sight.view)}"
    call = f"{phrasing.mentions(pings)}, {wording.task(sight.view)}"
    return f"{call} · {wording.outlook(sight.view)} · due {phrasing.relative(pings[0].due_at or 0)}"


async def _vote(host: Host, table: Table, letter: Letter) -> Announcement | None:
    vote = await votes.load(host.store, table.id, ending.VOTE)
    if vote is None:
        return None
    asking = [seat for seat in table.seats if seat.user_id in vote.ayes]
    asked = [seat for seat in table.seats if seat.user_id not in vote.ayes | vote.noes]
    return Announcement(
        f"**End this game early?** Asked by {phrasing.mentions(asking)}. It ends when "
        f"{ending.votes_needed(table)} players agree, or {phrasing.relative(vote.closes_at)} "
        f"if nobody objects.\n{phrasing.mentions(asked)}",
        [
            button("End the game", control_id("aye", table.id, letter.nonce), ButtonStyle.danger),
            button("Keep playing", control_id("no", table.id)),
        ],
        asked,
    )
