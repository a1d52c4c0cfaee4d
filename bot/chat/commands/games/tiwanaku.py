"""`/tiwanaku`: the commands that belong to this one game."""

from typing import Literal

from discord.app_commands import Range

from bot.chat.commands.games.common import mark_command, new_command, rules_command
from bot.chat.commands.slash import ServerCommands
from bot.chat.commands.variants import Variant
from bot.host.host import Host
from engine.language import mark
from engine.tiwanaku.rules import NAME

VARIANTS = (
    Variant(
        "size",
        Literal["short", "long"],
        mark("short"),
        mark("The 5x5 board, or the 5x9 for a longer game (short)"),
        str,
        others=(mark("long"),),
    ),
    Variant(
        "track_top",
        Range[int, 4, 6],
        5,
        mark("How many steps the diversity tracks have (5)"),
        "top-{}".format,
        others=(4, 6),
    ),
)


class TiwanakuCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(
            host, NAME, mark("Tiwanaku: uncover the terrain and deduce the crops"), in_dms=True
        )
        game = host.games[NAME]
        self.add(
            new_command(game, VARIANTS),
            rules_command(game, mark("The hidden map, an action or the end")),
            mark_command(),
        )
