"""One person's record: their figures, a chart of their ratings, their rivals and their titles."""

from bot.chat.cards import lists
from bot.chat.ui import drawing, limits
from bot.chat.ui.controls import Upload
from bot.chat.ui.onlooker import Onlooker
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.club import careers
from bot.host.escaping import escaped
from bot.store.queries.results import FIRST_RATING
from engine.language import current, speaking, tr, trc, trn
from engine.phrasing import commas
from renderer import ratings

_RIVALS, _TITLES = 40, 10


async def show(reply: Reply, user_id: int, name: str, share: bool) -> None:
    host, guild_id = reply.host, reply.guild_id
    if history := await careers.ratings(host, guild_id, user_id):
        drawing.require_allowed(reply)
    with speaking(await languages.for_server(host, guild_id) if share else current()):
        lines = [await lists.stats(host, guild_id, reply.person.id, user_id)]
        lines += [*await _titles(reply, user_id, share), *await _rivals(reply, user_id)]
        upload = None
        if history:
            by_title = {
                host.games[game].wording.TITLE: history.get(game, []) for game in host.games
            }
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
    return [
        tr("### Titles: {count}", count=len(won)),
        *(f"🏆 {escaped(season.name)}" for season in named),
    ]


async def _rivals(reply: Reply, user_id: int) -> list[str]:
    found = await careers.rivalries(reply.host, reply.guild_id, user_id)
    lines = [tr("### Against each rival")] if found else []
    for rival in found[:_RIVALS]:
        name = escaped(limits.clipped(rival.name or tr("A former player"), 32))
        record = [
            tr(
                "{name}: ahead {ahead}, behind {behind}",
                name=name,
                ahead=rival.ahead,
                behind=rival.behind,
            )
        ]
        if rival.level:
            record.append(
                trc("games in which two players tied", "level {count}", count=rival.level)
            )
        lines.append(commas(record))
    if len(found) > _RIVALS:
        lines.append(
            trn(
                "-# That leaves out {count} rival met less often.",
                "-# That leaves out {count} rivals met less often.",
                len(found) - _RIVALS,
            )
        )
    return lines
