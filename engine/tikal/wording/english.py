"""Tikal as `engine.wording.Wording` describes a game's words."""

from collections.abc import Mapping

from engine.tikal.components import TILES
from engine.tikal.wording.guide import explain
from engine.tikal.wording.menus import menu, suggest
from engine.tikal.wording.reading import interpret
from engine.tikal.wording.status import (
    date,
    describe,
    outlook,
    standing,
    standings,
    status,
    task,
    when,
)
from engine.tikal.wording.story import itemised, narrate, revealed

TITLE = "Tikal"
TIME_UNIT = "round"
PENCIL = None
FORECAST = None


def turns_in_game(players: int, options: Mapping[str, str]) -> int:
    """Estimate the number of turns in a game, for all the players together.

    There is a turn for each tile, and one for each player at every volcano and at the final
    scoring. The number of bids is a guess: half of the players bid or pass for each tile.
    """
    scorings = sum(tile.terrain == "volcano" for tile in TILES.values()) + 1
    bids = len(TILES) * players // 2 if "auction" in options else 0
    return len(TILES) + scorings * players + bids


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
