"""A whole request for a table, in the 100 characters of a button's id."""

import base64
from collections.abc import Mapping, Sequence

import discord

from bot.chat.ui.controls import Item, button, control_id
from bot.host.clocks.pace import PACES
from bot.host.game import Game
from bot.host.tables.lobby import TableRequest

VERB = "thread"
_PACKED = "~"
"""Marks packed guests. Buttons from the first release list them in decimal."""
_OPTION_LETTERS = 4
_UNRATED = "-"
_NAMED = "named"


def written(request: TableRequest, guests: Sequence[int]) -> str:
    packed = base64.urlsafe_b64encode(b"".join(it.to_bytes(8) for it in guests)).decode()
    options = [option[:_OPTION_LETTERS] for option in request.options]
    if not request.rated:
        options.append(_UNRATED)
    return control_id(
        VERB, request.game, request.size, request.pace, _PACKED + packed, ",".join(options)
    )


def label(request: TableRequest) -> list[Item]:
    """The id has no room for the table's name, so that stands beside it on a disabled button."""
    return [button(request.name, _NAMED, disabled=True)] if request.name else []


def name_on(offer: discord.Message) -> str:
    rows = [row for row in offer.components if isinstance(row, discord.ActionRow)]
    buttons = (it for row in rows for it in row.children if isinstance(it, discord.Button))
    return next((it.label or "" for it in buttons if it.custom_id == _NAMED), "")


def read(games: Mapping[str, Game], details: str) -> tuple[TableRequest, list[int]]:
    """Raises `ValueError` for anything that no button ever held."""
    game, size, pace, guests, options = details.split(":")
    if game not in games or pace not in PACES or int(size) not in games[game].rules.SEATS:
        raise ValueError(details)
    named = {it[:_OPTION_LETTERS] for it in options.split(",")}
    chosen = {it: "on" for it in games[game].rules.OPTIONS if it[:_OPTION_LETTERS] in named}
    request = TableRequest(game, int(size), pace, options=chosen, rated=_UNRATED not in named)
    return request, _guests(guests)


def _guests(listed: str) -> list[int]:
    if listed.startswith(_PACKED):
        data = base64.urlsafe_b64decode(listed.removeprefix(_PACKED))
        ids = [int.from_bytes(data[at : at + 8]) for at in range(0, len(data), 8)]
    else:
        ids = [int(it) for it in listed.split(",") if it]
    if not all(0 < it < 2**63 for it in ids):
        raise ValueError(listed)
    return ids
