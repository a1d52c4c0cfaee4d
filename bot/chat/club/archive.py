"""A server's finished games: a page of them, or all as a spreadsheet."""

from datetime import UTC, datetime

from discord import ui

from bot.chat.cards import board
from bot.chat.cards.analysis import review
from bot.chat.ui import phrasing, spreadsheets
from bot.chat.ui.controls import Card, button, control_id, page_turners, text
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply
from bot.host.coaching import reviews
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import placings
from bot.store.models import Table
from bot.store.queries import listings
from engine.language import tr
from engine.phrasing import commas
from engine.wording import points

VERB, SHEET, RECORD = "finished", "sheet", "record"
MOST_IN_SHEET = 2000
_PAGE, _ENTRY = 5, 720
_HEADS = (
    *("table", "finished (UTC)", "game", "variants", "name", "rated"),
    *("seat", "player", "computer", "place", "score", "conceded"),
)


async def _visible(reply: Reply, player_id: int | None, most: int) -> list[int]:
    listed = await listings.finished(reply.host.store, reply.guild_id, reply.person.id, player_id)
    found = []
    async for table_id in Onlooker.asking(reply).among(listed):
        found.append(table_id)
        if len(found) == most:
            break
    return found


async def scores(host: Host, table: Table) -> str:
    """Name each credited player with their score, the winner first."""
    parts = []
    for placing in sorted(await placings.of(host, table), key=lambda placing: placing.place):
        part = f"{escaped(placing.who.shown_name)} {points(placing.score)}"
        if placing.conceded:
            part += " " + tr("(conceded)")
        parts.append(f"**{part}**" if placing.place == 1 else part)
    return " · ".join(parts) or commas(await phrasing.credited_names(host, table))


async def show(reply: Reply, page: int, player_id: int | None) -> None:
    host, whose = reply.host, player_id or ""
    found = await _visible(reply, player_id, (page + 1) * _PAGE + 1)
    if not found:
        if player_id:
            await reply.say(
                tr("That player has not finished a game in a channel that you can see.")
            )
        else:
            await reply.say(tr("Nobody has finished a game in a channel that you can see."))
        return
    page = min(page, (len(found) - 1) // _PAGE)
    items = [text(tr("### Finished games, the latest first"))]
    for table in [await host.table(table_id) for table_id in found[page * _PAGE :][:_PAGE]]:
        head = f"{phrasing.title(host, table)} · <t:{int(table.closed_at or 0)}:d>"
        buttons = [button(tr("Record"), control_id(RECORD, table.id)), board.step_through(table)]
        if reviews.has_review(host, table):
            buttons.append(review.review_button(table))
        words = text(f"{head} · {phrasing.link(table)}", await scores(host, table), limit=_ENTRY)
        items += [words, ui.ActionRow(*buttons)]
    turners = page_turners(VERB, page, len(found) > (page + 1) * _PAGE, whose)
    sheet = button(tr("All as CSV"), control_id(SHEET, whose))
    await reply.show(Card([*items, ui.Separator(), ui.ActionRow(*turners, sheet)]))


async def _rows(host: Host, table: Table) -> list[tuple[object, ...]]:
    when = datetime.fromtimestamp(table.closed_at or 0, UTC).strftime("%Y-%m-%d %H:%M")
    game = (table.id, when, table.game, " ".join(table.options), spreadsheets.text(table.name))
    is_rated = table.rated and not table.was_advised
    return [
        (
            *(*game, int(is_rated), placing.seat + 1, spreadsheets.text(placing.who.name)),
            *(placing.who.computer or "", placing.place, placing.score, int(placing.conceded)),
        )
        for placing in await placings.of(host, table)
    ]


async def sheet(reply: Reply, player_id: int | None) -> None:
    host, found = reply.host, await _visible(reply, player_id, MOST_IN_SHEET + 1)
    rows = [
        row
        for table_id in found[:MOST_IN_SHEET]
        for row in await _rows(host, await host.table(table_id))
    ]
    note = tr("It has a row for each seat of each game.")
    if len(found) > MOST_IN_SHEET:
        note += " " + tr(
            "These are the latest {most} games. Name a `player` to go further back.",
            most=MOST_IN_SHEET,
        )
    await reply.say(note, file=spreadsheets.file("games.csv", _HEADS, rows))
