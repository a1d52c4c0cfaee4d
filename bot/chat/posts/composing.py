"""What each kind of outbox row says. It is worded when sent, from the snapshot of its turn."""

from collections.abc import Awaitable, Callable

from bot.chat.cards import lobby
from bot.chat.posts import announcement, finale, notices
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import drawing, limits, phrasing
from bot.host.host import Host
from bot.host.play import views
from bot.host.play.views import Sight
from bot.store import history
from bot.store.models import Table
from bot.store.outbox import Kind, Letter
from engine.wording import Story
from renderer.palette import SEATS


async def compose(host: Host, table: Table, letter: Letter) -> Announcement | None:
    """None if there is no longer anything to say."""
    return await _KINDS[letter.kind](host, table, letter)


def bare(table: Table, letter: Letter) -> Announcement:
    """With no picture and no words that a person chose, for when the full message fails."""
    pings = announcement.called(table, letter)
    call = f"{phrasing.people(pings)}, it is your move." if pings else "The table has changed."
    content = f"{call} `/game turn` shows how things stand."
    return Announcement(content, announcement.buttons(table, letter), pings)


async def _lobby(host: Host, table: Table, letter: Letter) -> Announcement:
    items = [*lobby.buttons(table, letter.nonce), *lobby.seat_menus(table)]
    guests = [
        it.user_id for it in table.seats if it.user_id and it.held and table.status == "lobby"
    ]
    return Announcement(lobby.content(host, table), items, guests)


async def _turn(host: Host, table: Table, letter: Letter) -> Announcement:
    sight = await views.after_turn(host, table, letter.turn)
    wording, names = sight.game.wording, phrasing.names(table)
    told = await history.turns(host.store, table.id, letter.first_turn, letter.turn)
    if letter.kind == "start":
        order = [f"{name} ({SEATS[seat].name.lower()})" for seat, name in enumerate(names)]
        stories = [Story(f"{wording.TITLE} begins", [f"Order of play: {', '.join(order)}"])]
    else:
        turns = await views.events(host, table, letter.first_turn, letter.turn)
        stories = [wording.narrate(events, names) for events in turns]

    if sight.result:
        pings = [user_id for user_id in table.people if user_id != told[-1].user_id]
        ahead = f"\n{await _standings(host, sight)}\n{phrasing.people(pings)}".rstrip()
    else:
        pings, ahead = (
            announcement.called(table, letter),
            await announcement.call_line(host, sight, letter),
        )
    if sight.result or any(story.milestone for story in stories):
        watchers = await notices.watchers(host, table)
        pings += watchers
        ahead = limits.clipped(ahead, limits.CONTENT // 2) + notices.watching(watchers)

    is_new_round = not told or told[0].round != sight.game.rules.round_of(sight.view)
    shows_board = is_new_round or bool(sight.result) or any(it.shows_board for it in stories)
    return Announcement(
        f"{phrasing.retold(stories, limits.CONTENT - len(ahead) - 1)}\n{ahead}",
        announcement.buttons(table, letter, can_move=bool(sight.waiting)),
        pings,
        await drawing.if_possible(host, sight, ["board"] * shows_board),
    )


async def _standings(host: Host, sight: Sight) -> str:
    assert sight.result is not None
    turns = await views.events(host, sight.table, 1, sight.table.turn)
    result = sight.game.wording.itemised(sight.result, [it for turn in turns for it in turn])
    return phrasing.standings(result, phrasing.names(sight.table))


_KINDS: dict[Kind, Callable[[Host, Table, Letter], Awaitable[Announcement | None]]] = {
    "lobby": _lobby,
    "start": _turn,
    "turn": _turn,
    "finale": finale.compose,
    "reminder": notices.reminder,
    "nudge": notices.reminder,
    "warning": notices.warning,
    "replaced": notices.replaced,
    "vote": notices.vote,
    "failed": notices.failed,
    "paused": notices.paused,
    "resumed": notices.carrying_on,
    "rewound": notices.carrying_on,
    "moved": notices.carrying_on,
    "ended": notices.ended,
}
