"""How a lobby looks."""

from discord import ButtonStyle, ui

from bot.chat.ui import controls, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, option
from bot.host.clocks.pace import PACES, spoken
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.tables.lobby import seat_key
from bot.store.models import Seat, Table


def _seat_line(table: Table, seat: Seat) -> str:
    line = f"- {escaped(seat.name)}"
    if seat.held:
        return f"{line} (invited)"
    if seat.user_id == table.creator_id:
        return f"{line} (starts the game)"
    return line


def content(host: Host, table: Table) -> str:
    wording = host.games[table.game].wording
    title = phrasing.title(host, table)
    if table.started_at is not None:
        return f"{title} · started with {', '.join(phrasing.names(table))}"
    if table.status != "lobby":
        return f"{title} · this table closed without a game"
    turn, turns = PACES[table.pace].turn, wording.turns_in_game(table.size, table.options)
    game = host.games[table.game]
    heading = f"{title} · a table for up to {table.size}"
    heading += "".join(f", {game.rules.OPTIONS[option]}" for option in table.options)
    if not table.rated:
        heading += ", unrated"
    lines = [heading, *(_seat_line(table, seat) for seat in table.seats)]
    lines += ["- free seat"] * (table.size - len(table.seats))
    if table.is_organised:
        lines.append("It starts when everyone has pressed Join.")
    if table.in_order:
        lines.append("They play in this order.")
    lines.append(
        f"Pace: {table.pace}, {spoken(turn)} a turn. With every seat taken and every turn "
        f"that long, a game lasts {spoken(turn * turns)}."
    )
    lines += [
        f"-# {note}" for note in wording.table_notes(table.size, table.options, host.docs_url)
    ]
    return "\n".join([*lines, "-# New to it? Use `/game help`, and press **Learn**."])


def buttons(table: Table, nonce: str = "") -> list[Item]:
    if table.status != "lobby":
        return []
    return [
        button("Join", control_id("join", table.id, nonce), ButtonStyle.primary),
        button("Leave", control_id("leave", table.id)),
        button("Add computer", control_id("levels", table.id)),
        button("Start", control_id("start", table.id), ButtonStyle.success),
    ]


def seat_menus(table: Table) -> list[Item]:
    others = [seat for seat in table.seats if seat.user_id != table.creator_id]
    if table.status != "lobby" or not others:
        return []
    options = [option(seat.name, seat_key(seat)) for seat in others]
    return [controls.drop_down("Clear a seat…", control_id("clear", table.id), options)]


def levels_card(host: Host, table: Table, notice: str = "") -> Card:
    levels = host.games[table.game].computer.LEVELS
    choices = [
        button(level.title(), control_id("computer", table.id, len(table.seats), level))
        for level in levels
    ]
    lines = [f"- **{level.title()}**: {suits}" for level, suits in levels.items()]
    return Card([controls.text(notice, "Add which computer?", *lines), *controls.rows(choices)])


def card(host: Host, table: Table, notice: str) -> Card:
    """Make a private copy of the lobby, for when the posted one is far up the channel or gone."""
    menus = [ui.ActionRow(menu) for menu in seat_menus(table)]
    words = controls.text(notice, content(host, table), phrasing.link(table))
    return Card([words, *controls.rows([*buttons(table), controls.home_button()]), *menus])
