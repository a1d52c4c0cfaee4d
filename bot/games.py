"""The one list that joins each game's rules, words, pictures, computer players and commands."""

from bot.chat.commands.games import tikal, tiwanaku, tzolkin
from bot.chat.commands.games.tikal import TikalCommands
from bot.chat.commands.games.tiwanaku import TiwanakuCommands
from bot.chat.commands.games.tzolkin import TzolkinCommands
from bot.host.game import Game
from engine.tikal import rules as tikal_rules
from engine.tikal.computers import computer as tikal_computer
from engine.tikal.wording import english as tikal_wording
from engine.tiwanaku import computer as tiwanaku_computer
from engine.tiwanaku import rules as tiwanaku_rules
from engine.tiwanaku.wording import english as tiwanaku_wording
from engine.tzolkin import rules as tzolkin_rules
from engine.tzolkin.computer import players as tzolkin_computer
from engine.tzolkin.wording import english as tzolkin_wording
from renderer.tikal import pictures as tikal_pictures
from renderer.tiwanaku import pictures as tiwanaku_pictures
from renderer.tzolkin import pictures as tzolkin_pictures

_LIST = [
    (Game(tzolkin_rules, tzolkin_wording, tzolkin_pictures, tzolkin_computer), TzolkinCommands),
    (Game(tikal_rules, tikal_wording, tikal_pictures, tikal_computer), TikalCommands),
    (
        Game(tiwanaku_rules, tiwanaku_wording, tiwanaku_pictures, tiwanaku_computer),
        TiwanakuCommands,
    ),
]

GAMES = {game.rules.NAME: game for game, _ in _LIST}
COMMAND_GROUPS = [commands for _, commands in _LIST]
VARIANTS = {module.NAME: module.VARIANTS for module in (tzolkin, tikal, tiwanaku)}
