"""The one list that joins each game's rules, words, pictures, computer players and commands."""

from bot.chat.tzolkin import TzolkinCommands
from bot.host.core import Game
from engine.tzolkin import rules as tzolkin_rules
from engine.tzolkin.computer import players as tzolkin_computer
from engine.tzolkin.wording import english as tzolkin_wording
from renderer.tzolkin import pictures as tzolkin_pictures

_LIST = [
    (Game(tzolkin_rules, tzolkin_wording, tzolkin_pictures, tzolkin_computer), TzolkinCommands),
]

GAMES = {game.rules.NAME: game for game, _ in _LIST}
COMMAND_GROUPS = [commands for _, commands in _LIST]
