"""The home card, from which taps lead to everything, and the cards for learning and commands."""

from collections.abc import Sequence
from contextlib import suppress

from discord import ButtonStyle, app_commands, ui

from bot.chat.cards import rules
from bot.chat.cards.personal import my_games, open_seasons
from bot.chat.ui import controls
from bot.chat.ui.admission import Visitor
from bot.chat.ui.controls import NEXT_GAME, Card, button, control_id, text
from bot.chat.ui.descriptions import translated
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.database import DamagedRow
from bot.store.queries import tables
from engine.language import tr
from engine.phrasing import labelled, together

LEARN, LESSON, COMMANDS = "learn", "lesson", "commands"
FIND = control_id("tables", 0)
_SEASONS_SHOWN = 2


async def show(reply: Reply) -> None:
    is_in_server = reply.interaction.guild_id is not None
    home = await card(reply.host, Visitor.asking(reply), reply.channel_id, is_in_server)
    seasons = []
    with suppress(Refusal):  # There is no server, or the bot is not in it.
        seasons = await open_seasons.seen_by(reply.host, Onlooker.asking(reply), reply.guild_id)
    to_join = [season for season in seasons if season.entry_of(reply.person.id) is None]
    offers = [open_seasons.section(reply.host, season) for season in to_join[-_SEASONS_SHOWN:]]
    await reply.show(Card([*home.items, *offers]))


async def card(host: Host, visitor: Visitor, channel_id: int | None, is_in_server: bool) -> Card:
    waiting = await my_games.waiting_for(host, visitor)
    titles = together([game.wording.TITLE for game in host.games.values()])
    where = (
        tr("Write to me in a direct message, and you can play all of your games from there.")
        if is_in_server
        else tr(
            "Here you can play your games from every server, or a private one against computers."
        )
    )
    words = text(
        f"**{my_games.count_line(len(waiting))}**",
        tr(
            "I host {titles}, for people and computers. When it is your turn you are pinged, and "
            "you move by taps on a panel that only you see.",
            titles=titles,
        ),
        f"-# {where}",
    )
    first = []
    if waiting:
        first.append(button(tr("Play"), control_id(NEXT_GAME, 0), ButtonStyle.success))
    with suppress(DamagedRow):  # Home must open even beside a table that cannot be read.
        if here := await tables.latest_in(host.store, channel_id or 0):
            first.append(button(tr("This table"), control_id("turn", here.id)))
    main = [controls.my_games_button(), controls.new_table_button(), button(tr("Learn"), LEARN)]
    rest = [button(tr("Settings"), control_id("set", "open")), button(tr("All commands"), COMMANDS)]
    if is_in_server:
        rest.insert(0, button(tr("Find a table"), FIND))
    return Card([words, *controls.rows(first), ui.ActionRow(*main), ui.ActionRow(*rest)])


async def learn(reply: Reply) -> None:
    items = [text(tr("### Learn"))]
    for name, game in reply.host.games.items():
        title, buttons = game.wording.TITLE, []
        about = tr("The rules take two minutes to read.")
        if game.computer.COACH:
            about = tr("A guided game teaches it in ten minutes, against an easy computer.")
            buttons.append(
                button(
                    tr("Guided game of {title}", title=title),
                    control_id(LESSON, name),
                    ButtonStyle.primary,
                )
            )
        buttons.append(
            button(tr("Rules of {title}", title=title), control_id(rules.VERB, name, ""))
        )
        items += [text(f"**{title}** · {about}"), ui.ActionRow(*buttons)]
    await reply.show(Card([*items, ui.Separator(), ui.ActionRow(controls.home_button())]))


async def commands(reply: Reply, groups: Sequence[app_commands.Group], name: str) -> None:
    """List one group's commands, as Discord shows them to someone who types a slash."""
    shown = next((group for group in groups if name in (group.name, "")), None)
    if shown is None:
        raise UnknownControl
    lines = [
        f"`/{command.qualified_name}` {translated(command.description)}"
        for command in shown.commands
    ]
    buttons = [
        button(f"/{group.name}", control_id(COMMANDS, group.name), disabled=group is shown)
        for group in groups
    ]
    words = text(
        labelled(f"### /{shown.name}", translated(shown.description)),
        tr("-# Commands are shortcuts. A player needs only `/game help`."),
        *lines,
    )
    await reply.show(Card([words, *controls.rows([*buttons, controls.home_button()], across=4)]))
