"""The private card on which one person tries out moves for every seat."""

from collections.abc import Awaitable, Callable

import discord
from discord import ButtonStyle, ui
from msgspec.structs import replace

from bot.chat.cards import board, questions
from bot.chat.cards.questions import Asking
from bot.chat.ui import controls, drawing, limits, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.coaching import what_if
from bot.host.coaching.what_if import Line
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import what_ifs
from engine.language import mark, speaking, tr
from engine.phrasing import labelled
from engine.wording import Story

OPEN_SHARED, PLAY_ON = "line", "playon"

# With a question's, these add up to less than Discord's limit on a message's text.
_HEAD, _STORY = 1400, 900
_OUT_OF_DATE = mark("That button was out of date, so nothing changed. This is your line now.")


async def change(
    reply: Reply,
    table: Table,
    turn: int,
    make: Callable[[Host, Line], Awaitable[Line]] | None = None,
    mark: int | None = None,
    page: str = "",
    part: str = "",
) -> None:
    """Try a change to the person's line, and show the line whether it is made or refused."""
    host, notice = reply.host, ""
    async with host.lock(("what if", table.id, reply.person.id)):
        line = await what_if.load(host, table, reply.person.id, turn)
        try:
            if mark not in (None, line.mark):
                raise Refusal(tr(_OUT_OF_DATE))
            if make:
                line = await make(host, line)
        except Refusal as refusal:
            notice = f"⚠️ {refusal}"
    await _show(reply, line, notice, page, part)


async def estimate(reply: Reply, table: Table, turn: int) -> None:
    line = await what_if.load(reply.host, table, reply.person.id, turn)
    before, *after = await what_if.estimates(reply.host, line)
    lines = [tr("**Final scores that I would expect, with good play**")]
    for seat, name in enumerate(_names(line)):
        if after:
            lines.append(
                tr(
                    "{name}: {after}, from {before} before your line",
                    name=name,
                    after=round(after[0][seat]),
                    before=round(before[seat]),
                )
            )
        else:
            lines.append(labelled(name, f"{before[seat]:.0f}"))
    await _show(
        reply, line, "\n".join([*lines, tr("-# A change of a point or two may be chance.")])
    )


async def share(reply: Reply, table: Table, turn: int, mark: int) -> None:
    """Post the line here, once, with a button that opens it for others."""
    host = reply.host
    async with host.lock(("share", table.id)):
        line = await what_if.load(host, table, reply.person.id, turn)
        what_if.require_over(line)
        if not _can_share(reply, line):
            raise Refusal(
                tr("Share a line in the game's own server: {link}", link=phrasing.link(table))
            )
        if mark != line.mark or not line.entries:
            notice = f"⚠️ {tr(_OUT_OF_DATE)}"
        elif await what_ifs.shared(host.store, table.id, turn, mark):
            notice = tr("This line has been shared already.")
        else:
            await _post(reply, line)
            notice = tr("Your line is in the channel.")
    await _show(reply, line, notice)


def _can_share(reply: Reply, line: Line) -> bool:
    return reply.interaction.guild_id == line.table.guild_id


async def _post(reply: Reply, line: Line) -> None:
    host, table, key = reply.host, line.table, (line.table.id, line.turn, line.mark)
    drawing.require_allowed(reply, table)
    await host.store.transaction(what_ifs.share(*key, line.entries))
    try:
        with speaking(await languages.of_table(host, table)):
            await _send(reply, line, control_id(OPEN_SHARED, *key))
    except Exception as error:
        await host.store.transaction(what_ifs.unshare(*key))
        if isinstance(error, discord.HTTPException):
            raise Refusal(
                tr("Discord would not let me post that here. Your line is kept.")
            ) from error
        raise


async def _send(reply: Reply, line: Line, custom_id: str) -> None:
    upload = await drawing.drawn(reply.host, line.sight, "board")
    when = line.game.wording.when(line.game.rules.view(line.start, None))
    game = phrasing.title_with_rivals(reply.host, line.table, None)
    head = tr(
        "**What if?** {name} tried this from {when} of {game}.",
        name=escaped(reply.person.name),
        when=when,
        game=game,
    )
    content = f"{head}\n{phrasing.retold(_stories(line), limits.CONTENT - len(head) - 100)}"
    await reply.share(content, upload, [button(tr("Try this line"), custom_id)])


def _names(line: Line) -> list[str]:
    return phrasing.names_at(line.table, line.turn + 1)


def _stories(line: Line) -> list[Story]:
    wording, names = line.game.wording, _names(line)
    stories = [wording.narrate(walk.events, names) for _, walk in line.whole]
    if line.walk.steps and line.mover is not None:
        so_far = wording.narrate(line.walk.events, names).lines
        stories.append(Story(tr("{name}, so far", name=names[line.mover]), so_far))
    return stories


async def _show(reply: Reply, line: Line, notice: str, page: str = "", part: str = "") -> None:
    sight, wording, table = line.sight, line.game.wording, line.table
    emojis, names = reply.host.emojis.get(table.game, {}), _names(line)
    asking = Asking(table.id, line.mark, controls.WHAT_IF, emojis, scope=(line.turn,))
    menu, steps = None, []
    if sight.result:
        title, status = tr("**What if · Game over**"), phrasing.standings(sight.result, names)
        part = part or "board"
    else:
        menu = replace(wording.menu(sight.view, page, names), is_final=False)
        title = tr(
            "**What if · {when} · You move for {name}**",
            when=wording.when(sight.view),
            name=names[sight.waiting[0]],
        )
        status = wording.status(sight.view, emojis)
    uploads, notice = await questions.illustrated(reply, sight, menu, part, notice)
    remark = tr("-# Only you see this copy, and nothing in it is played.")
    items = [
        *controls.gallery(uploads),
        asking.view_menu(sight, page, can_explain=menu is not None),
        text(notice, title, remark, status, limit=_HEAD),
        *(asking.question(menu) if menu else []),
    ]
    if line.entries:
        items += [ui.Separator(), text(phrasing.retold(_stories(line), _STORY))]
        steps = [
            button(tr("Undo"), asking.id("undo")),
            button(tr("Start over"), asking.id("reset")),
        ]
    if menu and menu.finish:
        items += questions.warnings(menu)
        # It comes last, or a second tap would find Undo in its place.
        steps.append(
            asking.button(replace(menu.finish, label=tr("End this turn")), ButtonStyle.primary)
        )
    items += [*controls.rows(steps), *_last_rows(reply, line, asking)]
    await reply.show(Card(controls.fitted(items), uploads))


def _last_rows(reply: Reply, line: Line, asking: Asking) -> list[Item]:
    table = line.table
    buttons = [
        button(tr("Back to the board"), control_id(board.AT_TURN, table.id, line.turn, "board"))
    ]
    if not table.is_over_for_good:
        return [ui.ActionRow(*buttons)]
    if line.mover is not None:
        buttons.append(button(tr("Estimate"), asking.id("estimate")))
    if line.entries and _can_share(reply, line):
        buttons.append(button(tr("Share"), asking.id("share")))
    if line.mover is None or line.walk.steps:
        return [ui.ActionRow(*buttons)]
    seats = [
        option(tr("As {name}", name=name), str(seat), tr("A new unrated game against computers"))
        for seat, name in enumerate(line.sight.names)
    ]
    menu = controls.drop_down(
        tr("Play on from here"), control_id(PLAY_ON, table.id, line.turn), seats
    )
    return [ui.ActionRow(menu), ui.ActionRow(*buttons)]
