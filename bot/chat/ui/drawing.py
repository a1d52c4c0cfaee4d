"""Pictures as uploads."""

import logging
from collections.abc import Sequence

from bot.chat.ui.controls import Upload
from bot.chat.ui.reply import Reader, Reply
from bot.host.host import Host
from bot.host.jobs.painter import PICTURES_A_MINUTE
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine.language import tr
from renderer.fonts import drawable_language

log = logging.getLogger(__name__)


def too_many() -> str:
    return tr(
        "I draw {most} pictures a minute for one person. Try again in a moment.",
        most=PICTURES_A_MINUTE,
    )


def is_allowed(reply: Reader, table: Table | None) -> bool:
    """Say whether this person is within the limit on pictures.

    Each turn played starts the count afresh, so that playing quickly never meets the limit.
    """
    return reply.host.painter.allows((reply.person.id, table and table.turn), reply.host.now())


def require_allowed(reply: Reply, table: Table | None = None) -> None:
    if not is_allowed(reply, table):
        raise Refusal(too_many())


async def drawn(host: Host, sight: Sight, part: str) -> Upload:
    recent = [*sight.recent, sight.draft] if sight.draft else sight.recent
    with drawable_language():  # Computers' names are translated too.
        pictures, names = sight.game.pictures, sight.names
    return Upload.of(await host.painter.draw(pictures, part, sight.view, names, recent, sight.band))


async def if_possible(host: Host, sight: Sight, parts: Sequence[str]) -> list[Upload]:
    """Draw the parts, or return no pictures if drawing fails, so that play can go on."""
    try:
        return [await drawn(host, sight, part) for part in parts]
    except Exception:
        log.exception("Table %s: could not draw %s, so it is left out", sight.table.id, parts)
        return []
