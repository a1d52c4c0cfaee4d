"""Which season someone means, and whether they may see it and run it."""

from discord.app_commands import Choice

from bot.chat.cards import lists
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.club import seasons
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Season
from engine.language import tr


def _is_here(reply: Reply, season: Season) -> bool:
    channel = reply.interaction.channel
    return season.channel_id in (reply.interaction.channel_id, getattr(channel, "parent_id", None))


def person(reply: Reply, season: Season) -> Person:
    """Return the person, as a manager if they manage the server or the season's own channel."""
    manages_it = reply.person.is_manager and _is_here(reply, season)
    return reply.person._replace(is_manager=reply.manages_server or manages_it)


async def _can_see(reply: Reply, season: Season) -> bool:
    is_own = reply.manages_server or season.entry_of(reply.person.id) is not None
    return _is_here(reply, season) or await Onlooker.asking(reply).sees(season.channel_id, is_own)


async def _visible(reply: Reply) -> list[Season]:
    """Return the seasons that the person can see, with those that are not over first."""
    found = await stored.latest_in(reply.host.store, reply.guild_id)
    found.sort(key=lambda season: (not season.is_live, -season.id))
    return [season for season in found if await _can_see(reply, season)]


async def offered(reply: Reply, typed: str) -> list[Choice[str]]:
    try:
        found = await _visible(reply)
    except Refusal:
        return []
    names = {
        season.id: season.name if season.is_live else tr("{name} (over)", name=season.name)
        for season in found
    }
    return lists.matching(names, typed)


async def meant(reply: Reply, typed: str | None) -> Season:
    """Return the season that the person means, or refuse if that is unclear.

    With no name typed, it is the only one that is open, this table's or this channel's, or the
    last.
    """
    found, table = await _visible(reply), await reply.table_if_any()
    damaged = await stored.damaged_in(reply.host.store, reply.guild_id)
    if typed is not None:
        choices = [[season for season in found if seasons.is_called(season, typed)][:1]]
        refusal = tr("I know no such season here. Choose one from the list under `season`.")
    else:
        live = [season for season in found if season.is_live] or found[:1]
        of_table = [season for season in live if table and table.season_id == season.id]
        here = [season for season in live if _is_here(reply, season)]
        # A damaged season may be the one meant, so then only the table's own season is safe.
        choices = [of_table] if damaged else [live, of_table, here]
        refusal = tr("This server has several seasons. Choose one from the list under `season`.")
    for candidates in choices:
        if len(candidates) == 1:
            return candidates[0]
    if damaged:
        refusal = tr(
            "The stored data of one of this server's seasons is damaged. Give the bot's host its "
            "number, `{id}`. Its games go on, and you can name any other under `season`.",
            id=damaged[0],
        )
    elif not found:
        refusal = tr("This server has no season that you can see. `/season new` opens one.")
    raise Refusal(refusal)


async def clicked(reply: Reply, season_id: int) -> Season:
    season = await seasons.load(reply.host, season_id)
    if season.guild_id != reply.interaction.guild_id:
        raise UnknownControl
    if not await _can_see(reply, season):
        raise Refusal(tr("That season is in a channel that you cannot see."))
    return season
