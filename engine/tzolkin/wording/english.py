"""Tzolk'in as `engine.wording.Wording` describes a game's words."""

from collections.abc import Mapping

from engine.tzolkin.components import FOOD_DAYS
from engine.tzolkin.wording.description import describe
from engine.tzolkin.wording.guide import explain
from engine.tzolkin.wording.menus import menu, suggest
from engine.tzolkin.wording.reading import interpret
from engine.tzolkin.wording.sources import itemised
from engine.tzolkin.wording.standings import standings
from engine.tzolkin.wording.status import outlook, standing, status, task, when
from engine.tzolkin.wording.story import narrate, revealed

TITLE = "Tzolk'in"


def turns_in_game(players: int, options: Mapping[str, str]) -> int:
    return players * FOOD_DAYS[-1].day


__all__ = [
    "TITLE",
    "describe",
    "explain",
    "interpret",
    "itemised",
    "menu",
    "narrate",
    "outlook",
    "revealed",
    "standing",
    "standings",
    "status",
    "suggest",
    "task",
    "turns_in_game",
    "when",
]
