"""`/game admin`: a server's tables, and the channels where new ones may open."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import lists
from bot.chat.commands import trial
from bot.chat.commands.slash import slash
from bot.chat.ui import language_lists
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.host.tables import channels
from bot.host.voting import votes
from bot.store.queries import languages as stored_languages
from bot.store.queries import listings, servers, tables
from engine.language import LANGUAGES, mark, served, tr
from engine.phrasing import commas

_MOST_LISTED = 40


async def _end(reply: Reply, chosen: str) -> str:
    for table_id in await tables.open_in_guild(reply.host.store, reply.guild_id):
        if str(table_id) == chosen:
            person = reply.person._replace(is_manager=True)
            return await votes.ask(reply.host, table_id, person, "end")
    raise Refusal(tr("That is not one of this server's open tables. Choose from the list."))


async def _overview(host: Host, guild_id: int) -> str:
    allowed = await servers.allowed_channels(host.store, guild_id)
    places = tr("New tables may open in any channel.")
    if allowed:
        places = tr(
            "New tables may open in {channels} and their threads.",
            channels=commas(f"<#{channel_id}>" for channel_id in allowed),
        )
    spoken = tr("Each is in the language of whoever opens it.")
    if language := await stored_languages.of_server(host.store, guild_id):
        spoken = tr("Their language is {language}.", language=LANGUAGES[served(language)])
    found = await listings.briefs(host.store, guild_id)
    shown = await tables.load_all(host.store, [brief.id for brief in found[:_MOST_LISTED]])
    lines = [f"- {await lists.line(host, table)}" for table in shown]
    if len(found) > _MOST_LISTED:
        lines.append(tr("…and {count} more.", count=len(found) - _MOST_LISTED))
    return "\n".join(
        [f"{places} {spoken}", tr("### Open tables: {count}", count=len(found)), *lines]
    )


async def _listed(reply: Reply, typed: str) -> list[Choice[str]]:
    """Suggest the allowed channels. A channel option could not name one that has been deleted."""
    if not reply.manages_server:
        return []
    allowed = await servers.allowed_channels(reply.host.store, reply.guild_id)
    names = {
        channel_id: lists.channel_name(reply.interaction, channel_id) for channel_id in allowed
    }
    return lists.matching(names, typed)


async def _endable(reply: Reply, typed: str) -> list[Choice[str]]:
    if not reply.manages_server:
        return []
    found = await listings.briefs(reply.host.store, reply.guild_id)
    return lists.choices(reply.host, reply.interaction, found, typed)


@slash(
    mark("For Manage Channels: this server's tables, and where they may open"),
    pick={"disallow": _listed, "end": _endable},
)
@app_commands.describe(
    allow=mark("Add a channel to the list of those where tables may open"),
    disallow=mark("Take one off the list; with an empty list, tables open anywhere"),
    end=mark("End one of the tables at once"),
    check=mark("Try each kind of message in this channel, and say what works"),
    language=mark("The language of new tables and seasons, and of the list of open tables"),
)
@app_commands.choices(language=language_lists.choices(mark("The language of whoever opens each")))
async def admin(
    reply: Reply,
    allow: discord.TextChannel | discord.ForumChannel | None = None,
    disallow: Range[str, 1, 100] | None = None,
    end: Range[str, 1, 100] | None = None,
    check: bool = False,
    language: str | None = None,
) -> None:
    host, guild_id = reply.host, reply.guild_id
    if not reply.manages_server:
        raise Refusal(tr("This is for people with Manage Channels over the whole server."))
    dropped = disallow and disallow.removeprefix("<#").removesuffix(">")
    async with channels.changing_allowed(host, guild_id, allow.id if allow else None, dropped):
        notice = await _end(reply, end) if end else ""
    if language:
        await languages.choose_for_server(host, guild_id, language)
    if allow or disallow or end or language or not check:
        await reply.say(f"{notice}\n{await _overview(host, guild_id)}".strip())
    if check:
        await trial.run(reply)


COMMANDS = (admin,)
