"""Channel messages about the table rather than the play: reminders, votes and their outcomes."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import drawing, limits, phrasing
from bot.chat.ui.controls import button, control_id
from bot.host.clocks import agenda
from bot.host.clocks.pace import DAY
from bot.host.host import Host
from bot.host.play import views
from bot.host.voting import votes
from bot.store import people
from bot.store.models import Table
from bot.store.outbox import Letter

_MOTIONS = {
    "end": ("End this game early?", "End the game", "Keep playing"),
    "pause": ("Pause this game?", "Pause", "Keep playing"),
    "resume": ("Resume this game?", "Resume", "Not yet"),
    "rewind": ("Rewind to before their last turn?", "Rewind", "Keep playing"),
    "move": ("Move this game to <#{target}>?", "Move", "Stay here"),
}


async def watchers(host: Host, table: Table) -> list[int]:
    return [it for it in await people.watchers(host.store, table.id) if not table.seat_of(it)]


def watching(user_ids: Sequence[int]) -> str:
    return f"\n-# Watching: {phrasing.people(user_ids)}" * bool(user_ids)


def _seen(seen: Sequence[str]) -> str:
    return limits.clipped(
        f"\nAlready seen, and it will come again: {', '.join(seen)}.", 900
    ) * bool(seen)


async def reminder(host: Host, table: Table, letter: Letter) -> Announcement | None:
    for seat in letter.still_calls(table):
        what = "it is your move"
        if letter.kind == "nudge":
            what = "your turn is unfinished, and nothing counts until you end it"
        snooze = control_id(
            "snooze", table.id, seat.number, letter.calls[seat.number], letter.nonce
        )
        return Announcement(
            f"{phrasing.mentions([seat])}, {what} · {await phrasing.due(host, table, seat)}",
            [announcement.buttons(table, letter)[0], button("Snooze", snooze)],
            announcement.called(table, letter),
        )
    return None


async def warning(host: Host, table: Table, letter: Letter) -> Announcement | None:
    for seat in letter.still_calls(table):
        if seat.call and (takeover := seat.call.takeover):
            when = agenda.handover(table, takeover, (await host.clocks(table))[seat.number])
            heir = takeover.successor.user_id
            return Announcement(
                f"{phrasing.mentions([seat])}, **the table is waiting for you.** Unless you move, "
                f"your seat goes to {f'<@{heir}>' if heir else 'the computer'} "
                f"{phrasing.relative(when)}.",
                announcement.buttons(table, letter),
                announcement.called(table, letter),
            )
    return None


async def replaced(host: Host, table: Table, letter: Letter) -> Announcement:
    seat, items = table.seats[letter.about.seat or 0], announcement.buttons(table, letter)
    content = (
        f"**{phrasing.mentions([seat])} takes over from {limits.escaped(letter.about.name)}.**"
    )
    if seat.owner_id:
        items.append(button("Take my seat back", control_id("reclaim", table.id)))
    elif announcement.called(table, letter):
        content += f" It is your move · {await phrasing.due(host, table, seat)}"
    if seat.user_id:
        content += "\n-# `/game leave` hands the seat on if you would rather not play."
    return Announcement(content, items, [seat.user_id] if seat.user_id else [])


async def vote(host: Host, table: Table, letter: Letter) -> Announcement | None:
    it = next((vote for vote in table.votes if vote.id == letter.about.vote), None)
    if it is None:
        return None
    question, aye, no = _MOTIONS[it.motion]
    asked = [user_id for user_id in table.people if user_id not in it.ayes | it.noes]
    closing = phrasing.relative(agenda.closing(it, host.outages))
    terms = f"It passes when {votes.needed(table, it)} agree, or {closing} if nobody objects."
    if it.motion == "rewind":
        terms = f"Everyone must agree before the next move.{_seen(it.seen)}"
    style = ButtonStyle.danger if it.motion == "end" else ButtonStyle.primary
    return Announcement(
        f"{phrasing.people(it.ayes)} asks: **{question.format(target=it.target)}** {terms}\n"
        f"{phrasing.people(asked)}",
        [
            button(aye, control_id("aye", table.id, it.id, letter.nonce), style),
            button(no, control_id("no", table.id, it.id)),
        ],
        asked,
    )


async def failed(host: Host, table: Table, letter: Letter) -> Announcement:
    sequel = "It stays paused." if table.status == "paused" else "Play goes on."
    content = f"The vote to {letter.about.vote} the game failed. {sequel}"
    return Announcement(content, announcement.buttons(table, letter))


async def paused(host: Host, table: Table, letter: Letter) -> Announcement:
    why = f", since nobody has moved for {agenda.IDLE_LIMIT // DAY} days" * letter.about.idle
    content = f"**This game is paused**{why}. Nothing is lost, and `/game resume` carries it on."
    return Announcement(content, announcement.buttons(table, letter, can_move=False))


async def carrying_on(host: Host, table: Table, letter: Letter) -> Announcement:
    """With the board, since it has changed or is out of sight."""
    sight = await views.after_turn(host, table, letter.turn)
    if letter.kind == "rewound":
        name = phrasing.names(table)[letter.about.seat or 0]
        head = f"**Rewound to before {name}'s last turn.**{_seen(letter.about.seen)}"
    elif letter.kind == "moved":
        players = ", ".join(phrasing.names(table))
        head = f"**{sight.game.wording.TITLE} with {players} carries on here.**"
    else:
        head = "**The game goes on.**"
    next_up = (
        "It is paused."
        if table.status == "paused"
        else await announcement.call_line(host, sight, letter)
    )
    return Announcement(
        f"{head}\n{sight.game.wording.when(sight.view)} · {next_up}",
        announcement.buttons(table, letter),
        announcement.called(table, letter),
        await drawing.if_possible(host, sight, ["board"]),
    )


async def ended(host: Host, table: Table, letter: Letter) -> Announcement:
    pings = await watchers(host, table)
    content = "**This game was ended early**, and is unrated. `/game export` has its record."
    content += watching(pings)
    return Announcement(content, announcement.buttons(table, letter, can_move=False), pings)
