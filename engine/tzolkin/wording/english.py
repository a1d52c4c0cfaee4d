"""Tzolk'in as `engine.wording.Wording` describes a game's words."""

from engine.tzolkin.components import FOOD_DAYS
from engine.tzolkin.wording.description import describe
from engine.tzolkin.wording.guide import explain
from engine.tzolkin.wording.menus import menu, suggest
from engine.tzolkin.wording.reading import interpret
from engine.tzolkin.wording.sources import itemised
from engine.tzolkin.wording.status import outlook, standing, status, task, when
from engine.tzolkin.wording.story import narrate, revealed

TITLE = "Tzolk'in"
TURNS_EACH = FOOD_DAYS[-1].day

__all__ = [
    "TITLE",
    "TURNS_EACH",
    "describe",
    "explain",
    "interpret",
    "itemised",
    "menu",
    "narrate",
    "outlook",
    "revealed",
    "standing",
    "status",
    "suggest",
    "task",
    "when",
]
