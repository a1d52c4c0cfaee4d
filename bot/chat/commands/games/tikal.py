"""`/tikal`: the commands that belong to this one game."""

from bot.chat.commands.games.common import new_command, rules_command
from bot.chat.commands.slash import ServerCommands
from bot.chat.commands.variants import Variant
from bot.host.host import Host
from engine.language import mark
from engine.tikal.rules import NAME

VARIANTS = (
    Variant(
        "auction",
        bool,
        False,
        mark("Bid for tiles and the order of play: less luck, more turns"),
        lambda is_on: "auction" if is_on else "",
    ),
)


class TikalCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(
            host, NAME, mark("Tikal: an expedition for temples and treasures"), in_dms=True
        )
        game = host.games[NAME]
        self.add(
            new_command(game, VARIANTS),
            rules_command(game, mark("An action, the scoring or the auction")),
        )
