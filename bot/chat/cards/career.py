"""One person's record: their figures, a chart of their ratings, their rivals and their titles."""

from bot.chat.cards import lists
from bot.chat.ui import drawing, limits
from bot.chat.ui.controls import Upload
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply
from bot.host.club import careers
from bot.host.escaping import escaped
from bot.store.queries.results import FIRST_RATING
from engine.vocabulary import counted
from renderer import ratings

_RIVALS, _TITLES = 40, 10


async def show(reply: Reply, user_id: int, name: str, share: bool) -> None:
    host, guild_id = reply.host, reply.guild_id
    lines = [await lists.stats(host, guild_id, reply.person.id, user_id)]
    lines += [*await _titles(reply, user_id, share), *await _rivals(reply, user_id)]
    upload = None
    if history := await careers.ratings(host, guild_id, user_id):
        drawing.require_allowed(reply)
        by_title = {host.games[game].wording.TITLE: history.get(game, []) for game in host.games}
        upload = Upload.of(await host.painter.paint(ratings.draw, name, by_title, FIRST_RATING))
    if share:
        await reply.share("\n".join(lines), upload)
    else:
        await reply.say("\n".join(lines), file=upload)


async def _titles(reply: Reply, user_id: int, share: bool) -> list[str]:
    """Name the seasons that they won, or only count those that a reader could not see."""
    won = await careers.titles(reply.host, reply.guild_id, user_id)
    if not won:
        return []
    onlooker = Onlooker.asking(reply).as_everyone() if share else Onlooker.asking(reply)
    named = [season for season in won if await onlooker.sees(season.channel_id)][-_TITLES:]
    return [f"### Titles: {len(won)}", *(f"🏆 {escaped(season.name)}" for season in named)]


async def _rivals(reply: Reply, user_id: int) -> list[str]:
    found = await careers.rivalries(reply.host, reply.guild_id, user_id)
    lines = ["### Against each rival"] if found else []
    for rival in found[:_RIVALS]:
        level = f", level {rival.level}" if rival.level else ""
        name = escaped(limits.clipped(rival.name or "A former player", 32))
        lines.append(f"{name}: ahead {rival.ahead}, behind {rival.behind}{level}")
    if len(found) > _RIVALS:
        lines.append(f"-# That leaves out {counted(len(found) - _RIVALS, 'rival')} met less often.")
    return lines
