"""The tables and seasons that someone could join: as a private list, and as the board's message."""

from discord import ButtonStyle, ui

from bot.chat.cards.personal import open_seasons
from bot.chat.ui import controls, limits, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, page_turners, text
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import PACE_NAMES
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries import listings
from bot.store.queries.seasons import Season
from engine.language import tr
from engine.phrasing import commas, either

VERB, JOIN = "tables", "sit"
_PAGE, _ON_BOARD, _ENTRY = 8, 15, 460
_SEASONS_ON_BOARD = 4


def entry(host: Host, table: Table) -> str:
    game, free = host.games[table.game], table.size - len(table.seats)
    state = {
        "lobby": tr("{free} of {size} seats free", free=free, size=table.size),
        "paused": tr("paused"),
    }.get(table.status, tr("under way"))
    details = [PACE_NAMES[table.pace], *(game.rules.OPTIONS[option] for option in table.options)]
    if not table.rated:
        details.append(tr("unrated"))
    head = f"{phrasing.title(host, table)} · {state} · {phrasing.link(table)}"
    return limits.clipped(f"{head}\n-# {commas(phrasing.names(table))} · {commas(details)}", _ENTRY)


def join_button(table: Table, label: str = "", nonce: str = "") -> Item:
    return button(label or tr("Join"), control_id(JOIN, table.id, nonce), ButtonStyle.primary)


def _none_open(host: Host) -> str:
    return tr(
        "No table is open. {commands} opens one.",
        commands=either(f"`/{name} new`" for name in host.games),
    )


async def show(reply: Reply, page: int = 0) -> None:
    host, me = reply.host, reply.person.id
    listed = await listings.open_to(host.store, reply.guild_id, me)
    onlooker = Onlooker.asking(reply)
    found = [table_id async for table_id in onlooker.among(listed)]
    seasons = await open_seasons.seen_by(host, onlooker, reply.guild_id)
    entries: list[Season | int] = [*seasons, *found]
    page = min(page, max(0, len(entries) - 1) // _PAGE)
    title = tr("### Open tables: {count}", count=len(found)) if found else _none_open(host)
    items = [text(title)]
    for shown in entries[page * _PAGE :][:_PAGE]:
        if not isinstance(shown, int):
            items.append(open_seasons.section(host, shown))
            continue
        table = await host.table(shown)
        seat = table.seat_of(me)
        if table.status == "lobby" and (seat is None or seat.held):
            items.append(ui.Section(entry(host, table), accessory=join_button(table)))
        else:
            way_in = tr("Play") if seat else tr("Look")
            look = button(way_in, control_id("turn" if seat else "board", table.id))
            items.append(ui.Section(entry(host, table), accessory=look))
    turners = page_turners(VERB, page, len(entries) > (page + 1) * _PAGE)
    refresh = button(tr("Refresh"), control_id(VERB, page, "again"))
    ways_on = ui.ActionRow(controls.home_button(), controls.new_table_button())
    await reply.show(Card([*items, ui.ActionRow(*turners, refresh), ways_on]))


async def for_board(host: Host, everyone: Onlooker, guild_id: int) -> tuple[str, list[Item]]:
    """Return the board's text and Join buttons, for as many tables as fit one message."""
    found = [
        table_id
        async for table_id in everyone.among(await listings.open_to(host.store, guild_id, None))
    ]
    lines, joins = [tr("## Open tables")], []
    seasons = (await open_seasons.seen_by(host, everyone, guild_id))[-_SEASONS_ON_BOARD:]
    for season in seasons:
        lines.append(open_seasons.entry(host, season))
        joins.append(open_seasons.terms_button(season, tr("Sign up: {name}", name=season.name)))
    for number, table_id in enumerate(found[:_ON_BOARD], 1):
        line = f"`{number}` {entry(host, table := await host.table(table_id))}"
        if sum(map(len, [*lines, line])) + len(lines) > limits.CONTENT - 100:
            break
        lines.append(line)
        if table.status == "lobby":
            joins.append(join_button(table, tr("Join {number}", number=number)))
    if more := len(found) - len(lines[1 + len(seasons) :]):
        lines.append(tr("**All tables** has {count} more.", count=more))
    return "\n".join(lines if found else [*lines, _none_open(host)]), joins
