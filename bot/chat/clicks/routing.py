"""Routing a click by its control's id. Posted controls last for ever, so no verb may be dropped."""

import discord

from bot.chat.clicks import club, home, looking, moves, tables
from bot.chat.clicks.taps import Offerings, OpensForm, Route, Tap
from bot.chat.double_taps import DoubleTaps
from bot.chat.ui import controls
from bot.chat.ui.reply import Reply, UnknownControl, answer
from bot.host.host import Host

SUBJECTS = (moves, tables, looking, club, home)
ROUTES: dict[str, Route] = {
    verb: route for subject in SUBJECTS for verb, route in subject.ROUTES.items()
}
"""What each control does, by the verb that begins its id."""


async def on_click(
    host: Host, offerings: Offerings, double_taps: DoubleTaps, interaction: discord.Interaction
) -> None:
    """Answer a click, or a form that was sent."""
    data = dict(interaction.data or {})
    verb, _, details = str(data.get("custom_id")).partition(":")
    route, values = ROUTES.get(verb), data.get("values")
    picked = (
        [controls.unstamped(str(value)) for value in values] if isinstance(values, list) else []
    )

    async def follow(reply: Reply) -> None:
        if route is None:
            raise UnknownControl
        await route(Tap(reply, offerings, details, picked))

    if isinstance(route, OpensForm):
        await answer(host, interaction, follow, opens_form=True)
    else:
        await answer(host, interaction, lambda reply: double_taps.sift(follow, reply))
