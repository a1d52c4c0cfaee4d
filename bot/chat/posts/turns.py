"""The post for a game's start and for each turn. A phone's preview shows only how it begins."""

from bot.chat.cards import board, rules
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement, doer
from bot.chat.ui import drawing, limits, phrasing
from bot.host.coaching import suggestions
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import views
from bot.host.play.views import Sight
from bot.store.models import Table
from bot.store.queries import history, outbox
from bot.store.queries.outbox import OutboxRow
from engine.language import tr
from engine.phrasing import commas, together
from engine.wording import Story
from renderer.palette import SEATS


async def start(host: Host, table: Table, row: OutboxRow) -> Announcement:
    sight, names = await views.after_turn(host, table, row.turn), phrasing.names_at(table, 0)
    order = [f"{name} ({tr(SEATS[seat].name).lower()})" for seat, name in enumerate(names)]
    lines = [tr("Order of play: {order}", order=commas(order))]
    if row.about.by.name:
        lines.append(tr("{name} started it.", name=doer(row.about)))
    if row.turn:
        when = sight.game.wording.when(sight.view)
        lines.append(tr("It goes on from a position of an earlier game: {when}.", when=when))
    if table.season_id:
        lines.append(
            tr("This is {name}. `/season standings` has the points.", name=escaped(table.name))
        )
    if table.is_lesson:
        lines.append(
            tr("This is a guided game. Press **Take my turn**, and each idea is explained there.")
        )
    elif not table.rated:
        if suggestions.coach_at(host, table) is None:
            lines.append(tr("It is unrated."))
        else:
            lines.append(tr("It is unrated. Anyone may press **Suggest** on their turn."))
    called = announcement.called(table, row)
    if others := [user_id for user_id in table.people if user_id not in called]:
        lines.append(
            tr("{people}, you will be pinged when it is your turn.", people=phrasing.people(others))
        )
    story = Story(tr("{title} begins", title=sight.game.wording.TITLE), lines, shows_board=True)
    told = await _told(host, sight, row, [story])
    return told._replace(controls=[*told.controls, rules.how_to_play(table)], pings=table.people)


async def turn(host: Host, table: Table, row: OutboxRow) -> Announcement:
    sight = await views.after_turn(host, table, row.turn)
    turns = await views.events(host, table, row.first_turn, row.turn)
    queued = await history.queued_turns(host.store, table.id, row.first_turn)
    advised = await history.advised_turns(host.store, table.id, row.first_turn)
    stories = phrasing.stories(table, sight.game.wording, row.first_turn, turns, queued, advised)
    return await _told(host, sight, row, stories)


async def _told(host: Host, sight: Sight, row: OutboxRow, stories: list[Story]) -> Announcement:
    table = sight.table
    told = await history.turns(host.store, table.id, row.first_turn, row.turn)
    is_new_round, said = not told or told[0].round != sight.game.rules.round_of(sight.view), []
    if sight.result:
        pings = [
            user_id
            for user_id in table.people
            if user_id != told[-1].user_id or told[-1].asked_at is None
        ]
        head = (
            tr("{people}, the game is over.", people=phrasing.people(pings)) + "\n" if pings else ""
        )
        tail = f"\n\n{await _standings(host, sight)}"
    else:
        pings, line = (
            announcement.called(table, row),
            await announcement.call_line(host, sight, row),
        )
        is_overtaken = not row.calls and row.turn < table.turn
        head = f"{line}\n" if pings else ""
        tail = "" if pings or is_overtaken else f"\n{line}"
        if told and is_new_round:
            leaders = sight.game.wording.standings(sight.view).leaders
            change = _new_lead(sight, leaders, await outbox.leaders(host.store, table.id))
            tail = f"\n{phrasing.as_things_stand(sight)}{change}{tail}"
            said = [outbox.keep_leaders(table.id, leaders)]
    if sight.result or any(story.milestone for story in stories):
        watchers = await announcement.watchers(host, table)
        pings += watchers
        tail = limits.clipped(tail, limits.CONTENT // 2) + announcement.watching(watchers)

    shows_board = is_new_round or bool(sight.result) or any(story.shows_board for story in stories)
    room = limits.CONTENT - len(head) - len(tail)
    return Announcement(
        f"{head}{phrasing.retold(stories, room)}{tail}",
        [
            *announcement.buttons(table, row, can_move=bool(sight.waiting)),
            *board.shortcuts(sight),
        ],
        pings,
        await drawing.if_possible(host, sight, ["board"] if shows_board else []),
        said,
    )


def _new_lead(sight: Sight, leaders: tuple[int, ...], before: tuple[int, ...] | None) -> str:
    if before is None or before == leaders:
        return ""
    names = together(phrasing.names(sight.table)[seat] for seat in leaders)
    if len(leaders) > 1:
        return "\n" + tr("**{names} share the lead.**", names=names)
    return "\n" + tr("**{name} takes the lead.**", name=names)


async def _standings(host: Host, sight: Sight) -> str:
    assert sight.result is not None
    result = await views.itemised(host, sight.table, sight.result)
    return await phrasing.final_standings(host, sight.table, result)
