"""The message after a game's last turn: ratings, the chart, the replay, the record and Rematch."""

import logging

from discord import ButtonStyle

from bot.chat import limits, messages, watching
from bot.chat.controls import Upload, button, control_id
from bot.chat.messages import Announcement
from bot.host import sights
from bot.host.core import Host
from bot.store import results
from bot.store.outbox import Letter
from bot.store.results import Outcome
from bot.store.shapes import Table
from renderer import chart

log = logging.getLogger(__name__)


async def compose(host: Host, table: Table, letter: Letter) -> Announcement:
    changes = [_rating(it) for it in await results.of_table(host.store, table.id)]
    ratings = "\n".join(filter(None, changes))
    heading = (
        f"**Ratings**\n{ratings}" if ratings else "Ratings change only when people play people."
    )
    rematch = button("Rematch", control_id("rematch", table.id), ButtonStyle.primary)
    return Announcement(
        f"{heading}\n-# `/game stats` has the standings, and `/game export` the record.",
        [rematch, *messages.buttons(table, letter, can_move=False)],
        uploads=[*await _pictures(host, table), await watching.record_file(host, table)],
    )


def _rating(outcome: Outcome) -> str:
    if outcome.rating_change is None:
        return ""
    before, after = round(outcome.rating), round(outcome.rating + outcome.rating_change)
    return f"<@{outcome.user_id}> {before} → **{after}** ({after - before:+})".replace("-", "−")


async def _pictures(host: Host, table: Table) -> list[Upload]:
    game, found = host.games[table.game], []
    try:
        views = await sights.round_by_round(host, table)
        scores = [game.rules.scores(view) for view in views if game.rules.round_of(view)]
        found.append(Upload.of(await host.easel.paint(chart.draw, scores, table.names)))
        movie = await host.workers.call(game.pictures.movie, views, table.names)
        if len(movie) <= limits.FILE_BYTES:
            found.append(Upload("replay.gif", movie, "An animated replay of the whole game."))
    except Exception:
        log.exception("Table %s: could not draw its chart or replay", table.id)
    return found
