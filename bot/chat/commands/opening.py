"""Opening a table: finding the guests and the place first."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import count

import discord

from bot.chat.cards import confirming, turn_panel
from bot.chat.cards.personal import settings
from bot.chat.commands import written_requests
from bot.chat.ui import controls, limits, phrasing, reach
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.coaching import lessons, what_if
from bot.host.escaping import escaped
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.host.tables import channels, lobby, seating
from bot.host.tables.channels import ChannelBusy
from bot.host.tables.lobby import TableRequest
from bot.store.models import NO_SERVER, Table
from bot.store.queries import listings
from engine.language import speaking, tr, trc
from engine.matching.vocabulary import fold
from engine.phrasing import commas

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def mentioned(invite: str) -> list[int]:
    between = (
        _MENTION.sub("", invite).replace("and", "").replace(trc("typed between names", "and"), "")
    )
    if fold(between).strip(" ,;&+、"):
        raise Refusal(tr("To invite people, type @ and choose each of them from Discord's list."))
    return [int(user_id) for user_id in _MENTION.findall(invite)]


async def open_table(
    reply: Reply, request: TableRequest, guests: Iterable[int], in_thread: bool
) -> int | None:
    """Open a table here or in a new thread. Return the thread's id, if one was opened."""
    guild, channel = reply.interaction.guild, reply.interaction.channel
    guest_ids = [user_id for user_id in dict.fromkeys(guests) if user_id != reply.person.id]
    if guild is None or channel is None:
        if guest_ids:
            raise Refusal(
                tr("Here you play against computers. To invite people, do this in a server.")
            )
        await _open_in_private(reply, request)
        return None
    lobby.check_room(request.size, len(guest_ids))
    await _require_membership(reply, guild)
    request = request._replace(
        invited=[await _guest(reply, guild, user_id) for user_id in guest_ids]
    )

    if in_thread:
        await _require_allowed(reply)
        await seating.require_room(reply.host, reply.person.id)
        name = await _thread_name(reply, request, [reply.person])
        thread = await _new_thread(reply, name, tr("You can also play in a channel with no table."))
        table = await lobby.open_table(reply.host, request, reply.person, guild.id, thread.id)
        await _welcome(reply, table, tr("Your table is open in {thread}.", thread=thread.mention))
        return thread.id
    await require_usable(reply)
    try:
        table = await lobby.open_table(reply.host, request, reply.person, guild.id, channel.id)
    except ChannelBusy as busy:
        if not isinstance(channel, discord.TextChannel):
            raise
        if reply.is_on_card:
            return await open_table(reply, request, guest_ids, in_thread=True)
        offer = written_requests.offer(request, guest_ids)
        await reply.say(f"{busy} " + tr("You can have your own in a thread."), offer)
    else:
        notice = tr("Your table is open. Press Start when everyone has joined.")
        await _welcome(reply, table, notice if table.status == "lobby" else "")
    return None


async def _thread_name(reply: Reply, request: TableRequest, players: Iterable[Person]) -> str:
    title = reply.host.games[request.game].wording.TITLE
    with speaking(await languages.for_server(reply.host, reply.guild_id)):
        names = commas(player.name for player in players)
        return request.name or tr("{title} with {players}", title=title, players=names)


async def _welcome(reply: Reply, table: Table, notice: str) -> None:
    """Answer someone whose table has just opened: with its panel, if they can move or tapped."""
    reply.table = table
    if not (reply.is_on_card or table.started_at):
        await settings.greet(reply, notice, table.pace)
    elif table.has_clock and not table.is_lesson:
        await settings.greet(reply, await turn_panel.panel(reply, table, notice), table.pace)
    else:
        await turn_panel.show_table(reply, table, notice)
    if seat := table.seat_of(reply.person.id):
        reply.revision_shown = seat.revision if seat.call else None


async def _open_in_private(reply: Reply, request: TableRequest) -> None:
    """Start a game in a direct message, with computers in all the other seats."""
    level = request.computers[0] if request.computers else seating.USUAL_LEVEL
    missing = request.size - 1 - len(request.computers)
    request = request._replace(computers=[*request.computers, *[level] * missing])
    host, channel_id = reply.host, reply.channel_id or 0
    try:
        table = await lobby.open_table(host, request, reply.person, NO_SERVER, channel_id)
    except ChannelBusy:
        running = await reply.table_here()
        await reply.say(
            tr(
                "This chat holds one game at a time, and has {title} in it.",
                title=phrasing.title(host, running),
            ),
            [controls.play_button(running.id), confirming.asking(tr("End it"), running, "end")],
        )
    else:
        await _welcome(reply, table, "")


async def organise(reply: Reply, request: TableRequest, players: Iterable[int]) -> None:
    """Open a table in a new thread, with every seat held for one of the players."""
    if (guild := reply.interaction.guild) is None:
        raise Refusal(tr("Games are played in a server's channels."))
    await _require_membership(reply, guild)
    await _require_allowed(reply)
    await lobby.require_room_to_organise(reply.host, reply.person)
    guests = [await _guest(reply, guild, user_id) for user_id in players]
    name = await _thread_name(reply, request, guests)
    thread = await _new_thread(reply, name, tr("Each table that you set up needs one."))
    request = request._replace(invited=guests)
    await lobby.open_table(reply.host, request, reply.person, guild.id, thread.id)
    await reply.say(
        tr(
            "The table is open in {thread}. It starts when all have pressed Join.",
            thread=thread.mention,
        )
    )


async def require_threads(reply: Reply) -> None:
    """Refuse unless the bot can post here, and open threads for tables."""
    if not isinstance(reply.interaction.channel, discord.TextChannel):
        raise Refusal(tr("I open each table in a thread, so use this in a text channel."))
    assert reply.interaction.guild is not None
    await _require_membership(reply, reply.interaction.guild)
    await _require_allowed(reply)
    _require(
        reply.interaction, "send_messages", "create_public_threads", "send_messages_in_threads"
    )


async def open_lesson(reply: Reply, game: str) -> None:
    """Open a guided game in a thread, so that the channel stays free for others."""
    host, person, channel = reply.host, reply.person, reply.interaction.channel
    if (guild := reply.interaction.guild) is None or channel is None:
        await _open_in_private(reply, lessons.request(host, game))
        return
    async with host.lock(("lesson", person.id)):
        if table := await lessons.running(host, game, guild.id, person):
            await reply.say(
                tr(
                    "Your guided game is in <#{channel_id}>. To start again, end it first.",
                    channel_id=table.channel_id,
                ),
                [controls.play_button(table.id), confirming.asking(tr("End it"), table, "end")],
            )
            return
        await _require_membership(reply, guild)
        await seating.require_room(host, person.id)
        if isinstance(channel, discord.Thread):
            await require_usable(reply)
            place: discord.Thread = channel
        else:
            await _require_allowed(reply)
            with speaking(await languages.for_server(host, guild.id)):
                name = tr(
                    "{name} learns {title}", name=person.name, title=host.games[game].wording.TITLE
                )
            way_out = tr(
                "You can also make a thread yourself, and use `/{game} learn` in it.", game=game
            )
            place = await _new_thread(reply, name, way_out)
        request = lessons.request(host, game)
        table = await lobby.open_table(host, request, person, guild.id, place.id)
    await _welcome(reply, table, tr("Your guided game is ready in {thread}.", thread=place.mention))


async def rematch(reply: Reply, table: Table) -> None:
    if table.closed_at is None:
        raise Refusal(tr("This game is not over yet."))
    request, channel_id = lobby.rematch(table, reply.person), reply.interaction.channel_id or 0
    if table.is_private:
        await _open_in_private(reply, request)
        return
    if reply.interaction.guild_id != table.guild_id:
        raise Refusal(
            tr("Call the rematch in the game's own channel: {link}", link=phrasing.link(table))
        )
    await require_usable(reply)
    try:
        await lobby.open_table(reply.host, request, reply.person, table.guild_id, channel_id)
    except ChannelBusy:
        current = await reply.table_here()
        if (
            current.status != "lobby"
            or current.game != table.game
            or not current.seat_of(reply.person.id)
        ):
            raise
        await reply.say(await lobby.join(reply.host, current.id, reply.person))
    else:
        if table.is_solo:
            await turn_panel.show_table(reply, await reply.table_here())
        else:
            await reply.say(tr("The rematch is open, with everyone's seat held."))


async def play_on(reply: Reply, table: Table, turn: int, seat: int) -> None:
    """Open a game against computers, from where this person's What if has got to."""
    line = await what_if.load(reply.host, table, reply.person.id, turn)
    await open_table(reply, await what_if.playing_on(reply.host, line, seat), (), in_thread=False)


async def require_usable(reply: Reply) -> None:
    """Refuse unless a game may be played in the channel where this was asked."""
    await _require_allowed(reply)
    is_thread = isinstance(reply.interaction.channel, discord.Thread)
    _require(reply.interaction, "send_messages_in_threads" if is_thread else "send_messages")
    if not isinstance(thread := reply.interaction.channel, discord.Thread):
        return
    if not reach.may_post(thread, reply.interaction.app_permissions):
        raise Refusal(
            tr("This thread is locked, so I cannot post here. Unlock it, or try another channel.")
        )
    if thread.is_private() and not await reply.host.reach.can_post(reply.guild_id, thread.id):
        raise Refusal(
            tr(
                "This is a private thread that I am not in, so I cannot post here. "
                "Mention me in a message to add me, then try again."
            )
        )
    if not await listings.home_of(reply.host.store, thread.id):
        await reply.host.store.transaction(listings.keep_home(thread.id, reach.home_of(thread)))


async def _require_membership(reply: Reply, guild: discord.Guild) -> None:
    """Refuse unless the bot is a member of the server.

    Commands also arrive from a server that installed them without the bot.
    """
    client = reply.interaction.client
    is_member = client.get_guild(guild.id) is not None
    with suppress(reach.Refused):
        is_member = is_member or bool(await reach.fetched(reply.host, client.fetch_guild, guild.id))
    if not is_member:
        link = reach.invite_link(reply.interaction.application_id)
        raise Refusal(
            tr(
                "Only my commands were added to this server, so I cannot post in it. An admin can "
                "add me with this link: <{link}>",
                link=link,
            )
        )


async def _require_allowed(reply: Reply) -> None:
    here = reply.interaction.channel_id, getattr(reply.interaction.channel, "parent_id", None)
    await channels.require_allowed(reply.host, reply.guild_id, *here)


async def accept_thread(reply: Reply, request: TableRequest, guests: list[int]) -> None:
    assert reply.interaction.message is not None
    request = request._replace(name=written_requests.name_on(reply.interaction.message))
    open_thread = partial(open_table, reply, request, guests, in_thread=True)
    await channels.accept_offer(reply.host, reply.interaction.message.id, open_thread)


async def _guest(reply: Reply, guild: discord.Guild, user_id: int) -> Person:
    member = await reach.fetched(reply.host, guild.fetch_member, user_id)
    if member is None:
        raise Refusal(tr("One of your guests is not in this server, so cannot be invited."))
    name, place = escaped(member.display_name), reply.interaction.channel
    if member.bot:
        raise Refusal(tr("{name} is a bot. Invite only people.", name=name))
    if isinstance(place, reach.Place) and guild.roles and not reach.sees(place, member):
        raise Refusal(
            tr("{name} cannot see this channel, so would not hear of the invitation.", name=name)
        )
    return Person(member.id, member.display_name)


def _require(interaction: discord.Interaction, *sending: str) -> None:
    needed = ("view_channel", *sending, "attach_files", "read_message_history")
    missing = [name for name in needed if not getattr(interaction.app_permissions, name)]
    if missing:
        names = commas(reach.PERMISSION_NAMES[name] for name in missing)
        advice = tr(
            "I need more permissions here: {names}. Ask an admin, or try another channel.",
            names=names,
        )
        if "view_channel" in missing:
            link = reach.invite_link(interaction.application_id)
            advice += " " + tr(
                "If I am not in this server, an admin can add me here: <{link}>", link=link
            )
        raise Refusal(advice)


async def _new_thread(reply: Reply, name: str, way_out: str) -> discord.Thread:
    channel = reply.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(
            tr("I cannot open a thread from here. Try in a text channel.") + " " + way_out
        )
    try:
        _require(reply.interaction, "create_public_threads", "send_messages_in_threads")
    except Refusal as refusal:
        raise Refusal(f"{refusal} {way_out}") from refusal
    taken = {thread.name for thread in channel.threads}
    stem = limits.clipped(name, limits.THREAD_NAME - 8)
    names = (name if number == 1 else f"{stem} ({number})" for number in count(1))
    try:
        return await reach.new_thread(
            reply.host, channel, next(candidate for candidate in names if candidate not in taken)
        )
    except discord.HTTPException as error:
        raise Refusal(
            tr("Discord would not open a thread ({reason}).", reason=error.text) + " " + way_out
        ) from error
