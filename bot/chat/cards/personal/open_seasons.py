"""The seasons that take entrants, as the home card and the lists of tables show them."""

from discord import ButtonStyle, ui

from bot.chat.ui.controls import Item, button, control_id
from bot.chat.ui.onlooker import Onlooker
from bot.host.clocks.pace import PACE_NAMES
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries import seasons as stored
from bot.store.queries.seasons import Season
from engine.language import tr, trn

SIGN_UP, TERMS = "signup", "terms"


async def seen_by(host: Host, onlooker: Onlooker, guild_id: int) -> list[Season]:
    found = await stored.busy_in(host.store, guild_id)
    return [each for each in found if each.takes_entrants and await onlooker.sees(each.channel_id)]


def entry(host: Host, season: Season) -> str:
    title, people = host.games[season.game].wording.TITLE, len(season.entrants)
    stage = (
        tr("join from round {round}", round=season.round + 1)
        if season.round
        else tr("{count} signed up", count=people)
    )
    details = trn(
        "{pace}, {count} game each",
        "{pace}, {count} games each",
        season.rounds,
        pace=PACE_NAMES[season.pace],
    )
    return (
        tr("🏆 **{name}** · a season of {title}", name=escaped(season.name), title=title)
        + f" · {stage}\n-# {details} · <#{season.channel_id}>"
    )


def terms_button(season: Season, label: str = "") -> Item:
    """Make a button that shows a season's terms first, since signing up agrees to them."""
    return button(label or tr("Sign up"), control_id(TERMS, season.id), ButtonStyle.primary)


def section(host: Host, season: Season) -> Item:
    return ui.Section(entry(host, season), accessory=terms_button(season))
