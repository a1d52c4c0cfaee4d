"""The four modules that make up a game."""

from typing import NamedTuple

from engine.computer import AnyComputer
from engine.game import AnyRules
from engine.wording import AnyWording
from renderer.picture import Pictures


class Game(NamedTuple):
    rules: AnyRules
    wording: AnyWording
    pictures: Pictures
    computer: AnyComputer
