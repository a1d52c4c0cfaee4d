"""`/game`: the commands that work for whichever game a channel is playing."""

from bot.chat.commands import admin, looking, personal, playing, seats, voting
from bot.chat.commands.slash import ServerCommands
from bot.host.host import Host
from engine.language import mark


class GameCommands(ServerCommands):
    def __init__(self, host: Host) -> None:
        super().__init__(
            host,
            "game",
            mark("Play, and everything about your games. Start with /game help"),
            in_dms=True,
        )
        for subject in (playing, looking, personal, seats, voting, admin):
            self.add(*subject.COMMANDS)
