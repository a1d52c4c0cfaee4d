"""The `/game` commands with which anyone can look at a game, or at the server's record."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import board, history, lists
from bot.chat.cards.analysis import review
from bot.chat.cards.personal import career, home
from bot.chat.commands.slash import as_typed, if_shared, slash
from bot.chat.ui import controls
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.escaping import escaped
from bot.host.people import watching
from bot.host.play import views
from bot.host.refusals import Refusal
from engine.language import current, mark, speaking, tr
from engine.matching.vocabulary import fold

STATS = "stats"


async def _parts(reply: Reply, typed: str) -> list[Choice[str]]:
    table = await reply.table_if_any(started=True)
    sight = table and await views.public(reply.host, table)
    parts = board.parts(sight.game, sight.view) if sight else {}
    return [
        Choice(name=title, value=part)
        for part, title in parts.items()
        if fold(typed.strip()) in fold(f"{part} {title}")
    ]


@slash(
    mark("See the board or one part of it, and step through the game"),
    name="board",
    suggest={"part": _parts},
    meanings=if_shared,
)
@app_commands.rename(after_round="round")
@app_commands.describe(
    part=mark("A part that fits a phone, or text for the position in words"),
    after_round=mark("See it as it was after this round"),
    share=mark("Show it to the whole channel"),
)
async def show_board(
    reply: Reply,
    part: str = "board",
    after_round: Range[int, 0, 999] | None = None,
    share: bool = False,
) -> None:
    await board.after_round(
        reply, await reply.game_here(), part.strip().lower(), after_round, share
    )


@slash(mark("Read what has happened, round by round"))
async def log(reply: Reply) -> None:
    await history.log(reply, await reply.game_here())


@slash(mark("Download this game's moves as a file"))
async def export(reply: Reply) -> None:
    await history.export(reply, await reply.game_here())


@slash(mark("Ask the computer where a finished game's points were lost"), name="review")
@app_commands.describe(player=mark("Whose turns (yours)"))
async def show_review(reply: Reply, player: discord.User | None = None) -> None:
    table = await reply.game_here()
    seat = review.seat_played_by(table, player.id) if player else None
    if player and seat is None:
        raise Refusal(tr("{name} did not play in this game.", name=escaped(player.display_name)))
    await review.review(reply, table, seat)


@slash(
    mark("Follow this game as a spectator, with pings at its big moments, or stop"),
    meanings=as_typed,
)
async def watch(reply: Reply) -> None:
    if await watching.toggle_watch(reply.host, (await reply.table_here()).id, reply.person):
        await reply.say(tr("I will ping you at this game's milestones and its end. Again to stop."))
    else:
        await reply.say(tr("You are no longer watching this game."))


@slash(mark("See this server's ratings and best scores"), meanings=if_shared)
@app_commands.describe(
    player=mark("One player's record: their rating over time, their rivals and their titles"),
    page=mark("Ten places to a page (1)"),
    share=mark("Show it to the whole channel"),
)
async def stats(
    reply: Reply,
    player: discord.User | None = None,
    page: Range[int, 1, 9999] = 1,
    share: bool = False,
) -> None:
    if player:
        await career.show(reply, player.id, player.display_name, share)
    else:
        await show_stats(reply, page - 1, share)


async def show_stats(reply: Reply, page: int, share: bool = False) -> None:
    host, guild_id = reply.host, reply.guild_id
    pages = max(1, await lists.stats_pages(host, guild_id))
    page = min(page, pages - 1)
    with speaking(await languages.for_server(host, guild_id) if share else current()):
        words = await lists.stats(host, guild_id, reply.person.id, None, page)
        if pages > 1:
            words += "\n" + tr("-# This is page {page} of {pages}.", page=page + 1, pages=pages)
        if share:
            await reply.share(words)
        else:
            await reply.say(words, controls.page_turners(STATS, page, page + 1 < pages))


@slash(mark("Start here: your games, a new table, learning and settings"), name="help")
async def show_help(reply: Reply) -> None:
    await home.show(reply)


COMMANDS = (show_board, log, export, show_review, watch, stats, show_help)
