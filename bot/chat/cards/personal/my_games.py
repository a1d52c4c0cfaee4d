"""A person's games in every server, and going from one that waits for them to the next."""

from discord import ButtonStyle, ui

from bot.chat.cards import lists, turn_panel
from bot.chat.ui import controls, limits
from bot.chat.ui.admission import Standing, Visitor
from bot.chat.ui.controls import MY_GAMES, Card, Item, button, control_id, text
from bot.chat.ui.reply import Reply
from bot.host.host import Host
from bot.host.people import waiting
from bot.store.models import Table
from bot.store.queries import listings, tables
from engine.language import tr, trn

MOVE_HERE = "movehere"
_PAGE, _ENTRY = 7, 500


def count_line(count: int) -> str:
    if count == 0:
        return tr("No game is waiting for you.")
    return trn("{count} game is waiting for you.", "{count} games are waiting for you.", count)


async def waiting_for(host: Host, visitor: Visitor) -> list[Table]:
    """List the games that wait for a person, leaving out any that they may no longer see."""
    found = await waiting.waiting_games(host, visitor.user.id)
    standings = await visitor.standings(found)
    return [table for table, standing in zip(found, standings, strict=True) if standing != "barred"]


async def next_game(reply: Reply, after_id: int) -> None:
    """Show the most urgent game that waits for the person, or their list if no other does."""
    visitor = Visitor.asking(reply)
    for table in await waiting.waiting_games(reply.host, reply.person.id):
        if table.id != after_id and await visitor.standing(table) == "welcome":
            reply.person, reply.table = await visitor.person_at(table), table
            await turn_panel.show_table(reply, table, catch_up=True)
            return
    await show(reply)


async def show(reply: Reply, page: int = 0, notice: str = "") -> None:
    host, user_id, visitor = reply.host, reply.person.id, Visitor.asking(reply)
    own = await waiting.all_games(host, user_id)
    watched = await tables.load_all(host.store, await listings.watched_by(host.store, user_id))
    every = own + [table for table in watched if not table.seat_of(user_id)]
    page = min(page, max(0, len(every) - 1) // _PAGE)
    shown = every[page * _PAGE :][:_PAGE]
    awaiting = [table for table in own if waiting.is_waiting_for(table, user_id)]
    standings = await visitor.standings([*shown, *awaiting])
    count = sum(standing != "barred" for standing in standings[len(shown) :])

    items = [text(notice, f"### {count_line(count)}" if own else tr("### You are in no games."))]
    for place, (table, standing) in enumerate(zip(shown, standings, strict=False), page * _PAGE):
        if place == len(own):
            items.append(text(tr("### Games you watch")))
        items.append(await _entry(reply, table, standing, is_own=place < len(own)))
    turners = controls.page_turners(MY_GAMES, page, len(every) > (page + 1) * _PAGE)
    ways_on = [controls.home_button(), controls.new_table_button()]
    await reply.show(Card([*items, *controls.rows(turners), ui.ActionRow(*ways_on)]))


async def _entry(reply: Reply, table: Table, standing: Standing, is_own: bool) -> Item:
    title = reply.host.games[table.game].wording.TITLE
    if standing == "barred":
        return text(
            tr("-# A game of {title} is in a channel that you can no longer see.", title=title)
        )
    if standing == "unknown":
        words = tr("A game of {title}. Discord is not answering me about its server.", title=title)
        return ui.Section(words, accessory=button(tr("Try it"), control_id("turn", table.id)))
    user_id = reply.person.id
    words = limits.clipped(await lists.line(reply.host, table, user_id), _ENTRY)
    is_in_server = table.guild_id == reply.interaction.guild_id
    if standing == "out of reach":
        if not (is_own and is_in_server and table.started_at):
            return text(words)
        return ui.Section(words, accessory=button(tr("Move here"), control_id(MOVE_HERE, table.id)))
    if not is_own:
        return ui.Section(words, accessory=button(tr("Board"), control_id("board", table.id)))
    style = ButtonStyle.success if waiting.is_waiting_for(table, user_id) else ButtonStyle.secondary
    return ui.Section(words, accessory=button(tr("Play"), control_id("turn", table.id), style))
