"""A whole request for a table, in the 100 characters of a button's id."""

import base64
from collections.abc import Mapping, Sequence

import discord

from bot.chat.ui.controls import Item, button, control_id
from bot.host.clocks.pace import PACES
from bot.host.game import Game
from bot.host.tables.lobby import TableRequest
from engine.language import tr

OFFER = "thread"
"""The verb of the button that opens a table in a thread, when its channel is busy."""
_PACKED = "~"
"""Marks packed guests. Buttons from the first release list them in decimal."""
_OPTION_LETTERS = 5
_UNRATED = "-"
_NAMED = "named"


def written(request: TableRequest, guests: Sequence[int] = ()) -> str:
    """Write a request, all but its name. Its computers must be of one level."""
    packed = base64.urlsafe_b64encode(b"".join(user_id.to_bytes(8) for user_id in guests)).decode()
    options = [option[:_OPTION_LETTERS] for option in request.options]
    if not request.rated:
        options.append(_UNRATED)
    parts = [request.game, str(request.size), request.pace, _PACKED + packed, ",".join(options)]
    if request.computers:
        parts.append(f"{len(request.computers)}{request.computers[0]}")
    return ":".join(parts)


def offer(request: TableRequest, guests: Sequence[int]) -> list[Item]:
    """Offer the table in a thread. Its name goes on a disabled button, as the id has no room."""
    again = control_id(OFFER, written(request, guests))
    buttons = [button(tr("Open mine in a thread"), again, discord.ButtonStyle.primary)]
    if request.name:
        buttons.append(button(request.name, _NAMED, disabled=True))
    return buttons


def name_on(offer: discord.Message) -> str:
    rows = [row for row in offer.components if isinstance(row, discord.ActionRow)]
    buttons = (
        control for row in rows for control in row.children if isinstance(control, discord.Button)
    )
    return next((control.label or "" for control in buttons if control.custom_id == _NAMED), "")


def read(games: Mapping[str, Game], details: str) -> tuple[TableRequest, list[int]]:
    """Parse a button's details into a request and its guests.

    Raise `ValueError` for anything that no button ever held.
    """
    game, size, pace, guests, options, *rest = details.split(":")
    if game not in games or pace not in PACES or int(size) not in games[game].rules.SEATS:
        raise ValueError(details)
    named = options.split(",")
    chosen = {}
    for start in filter(None, named):
        matches = [option for option in games[game].rules.OPTIONS if option.startswith(start)]
        if len(matches) == 1:
            chosen[matches[0]] = "on"
    request = TableRequest(game, int(size), pace, options=chosen, rated=_UNRATED not in named)
    if rest:
        count, level = int(rest[0][:1]), rest[0][1:]
        if count >= request.size or level not in games[game].computer.LEVELS:
            raise ValueError(details)
        request = request._replace(computers=[level] * count)
    return request, _guests(guests)


def _guests(listed: str) -> list[int]:
    if listed.startswith(_PACKED):
        data = base64.urlsafe_b64decode(listed.removeprefix(_PACKED))
        ids = [int.from_bytes(data[at : at + 8]) for at in range(0, len(data), 8)]
    else:
        ids = [int(digits) for digits in listed.split(",") if digits]
    if not all(0 < user_id < 2**63 for user_id in ids):
        raise ValueError(listed)
    return ids
