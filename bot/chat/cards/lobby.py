"""How a lobby looks."""

from discord import ButtonStyle, ui

from bot.chat.ui import controls, language_lists, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, option
from bot.host.clocks.pace import PACE_NAMES, PACES, spoken
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.tables.lobby import seat_key
from bot.store.models import Seat, Table
from bot.store.names import level_name
from engine.language import tr
from engine.phrasing import capitalised, commas, labelled


def _seat_line(table: Table, seat: Seat) -> str:
    name = escaped(seat.shown_name)
    if seat.held:
        return tr("- {name} (invited)", name=name)
    if seat.user_id == table.creator_id:
        return tr("- {name} (starts the game)", name=name)
    return f"- {name}"


def content(host: Host, table: Table) -> str:
    wording = host.games[table.game].wording
    title = phrasing.title(host, table)
    if table.started_at is not None:
        return tr(
            "{title} · started with {names}", title=title, names=commas(phrasing.names(table))
        )
    if table.status != "lobby":
        return tr("{title} · this table closed without a game", title=title)
    turn, turns = PACES[table.pace].turn, wording.turns_in_game(table.size, table.options)
    game = host.games[table.game]
    heading = [tr("{title} · a table for up to {size}", title=title, size=table.size)]
    heading += [game.rules.OPTIONS[option] for option in table.options]
    if not table.rated:
        heading.append(tr("unrated"))
    lines = [commas(heading), *(_seat_line(table, seat) for seat in table.seats)]
    lines += [tr("- free seat")] * (table.size - len(table.seats))
    if table.is_organised:
        lines.append(tr("It starts when everyone has pressed Join."))
    if table.in_order:
        lines.append(tr("They play in this order."))
    lines.append(
        tr(
            "Pace: {pace}, {time} a turn. With every seat taken and every turn that long, a game "
            "lasts {length}.",
            pace=PACE_NAMES[table.pace],
            time=spoken(turn),
            length=spoken(turn * turns),
        )
    )
    lines += [
        f"-# {note}" for note in wording.table_notes(table.size, table.options, host.docs_url)
    ]
    return "\n".join([*lines, tr("-# New to it? Use `/game help`, and press **Learn**.")])


def buttons(table: Table, nonce: str = "") -> list[Item]:
    if table.status != "lobby":
        return []
    return [
        button(tr("Join"), control_id("join", table.id, nonce), ButtonStyle.primary),
        button(tr("Leave"), control_id("leave", table.id)),
        button(tr("Add computer"), control_id("levels", table.id)),
        button(tr("Start"), control_id("start", table.id), ButtonStyle.success),
    ]


def seat_menus(table: Table) -> list[Item]:
    others = [seat for seat in table.seats if seat.user_id != table.creator_id]
    if table.status != "lobby" or not others:
        return []
    options = [option(seat.shown_name, seat_key(seat)) for seat in others]
    return [controls.drop_down(tr("Clear a seat…"), control_id("clear", table.id), options)]


def levels_card(host: Host, table: Table, notice: str = "") -> Card:
    levels = host.games[table.game].computer.LEVELS
    choices = [
        button(
            capitalised(level_name(level)),
            control_id("computer", table.id, len(table.seats), level),
        )
        for level in levels
    ]
    lines = [
        labelled(f"- **{capitalised(level_name(level))}**", suits)
        for level, suits in levels.items()
    ]
    return Card([controls.text(notice, tr("Add which computer?"), *lines), *controls.rows(choices)])


def card(host: Host, table: Table, person: Person, notice: str) -> Card:
    """Make a private copy of the lobby, for when the posted one is far up the channel or gone."""
    menus = [*map(ui.ActionRow, seat_menus(table)), *language_lists.of_table(table, person)]
    words = controls.text(notice, content(host, table), phrasing.link(table))
    return Card([words, *controls.rows([*buttons(table), controls.home_button()]), *menus])
