"""Tiwanaku as `engine.wording.Wording` describes a game's words."""

from collections.abc import Mapping

from engine.tiwanaku.components import LONG, ROWS, SHORT
from engine.tiwanaku.wording import pencil
from engine.tiwanaku.wording.guide import explain
from engine.tiwanaku.wording.menus import menu, suggest
from engine.tiwanaku.wording.reading import interpret
from engine.tiwanaku.wording.status import (
    date,
    describe,
    outlook,
    standing,
    standings,
    status,
    task,
    when,
)
from engine.tiwanaku.wording.story import itemised, narrate, revealed

TITLE = "Tiwanaku"
TIME_UNIT = "round"
PENCIL = pencil
FORECAST = None


def turns_in_game(players: int, options: Mapping[str, str]) -> int:
    """Estimate the turns in a game: one to reveal each cell, and most of another to divine it."""
    return round(1.7 * ROWS * (LONG if "long" in options else SHORT))


def table_notes(players: int, options: Mapping[str, str], docs: str) -> list[str]:
    return []


__all__ = [
    "FORECAST",
    "PENCIL",
    "TIME_UNIT",
    "TITLE",
    "date",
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
    "table_notes",
    "task",
    "turns_in_game",
    "when",
]
