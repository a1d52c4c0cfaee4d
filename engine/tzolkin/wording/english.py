"""Tzolk'in as `engine.wording.Wording` describes a game's words."""

from collections.abc import Mapping

from engine.language import tr
from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.model.components import FOOD_DAYS, HANDICAP
from engine.tzolkin.setup import modules_for
from engine.tzolkin.wording.choices.menus import menu, suggest
from engine.tzolkin.wording.narration.story import narrate, revealed
from engine.tzolkin.wording.parsing.reading import interpret
from engine.tzolkin.wording.rulebook.guide import explain
from engine.tzolkin.wording.summaries.description import describe
from engine.tzolkin.wording.summaries.forecast import forecast
from engine.tzolkin.wording.summaries.sources import itemised
from engine.tzolkin.wording.summaries.standings import standings
from engine.tzolkin.wording.summaries.status import date, outlook, standing, status, task, when
from engine.wording import points

TITLE = "Tzolk'in"
TIME_UNIT = "day"
PENCIL = None
FORECAST = forecast


def turns_in_game(players: int, options: Mapping[str, str]) -> int:
    return players * FOOD_DAYS[-1].day


def table_notes(players: int, options: Mapping[str, str], docs: str) -> list[str]:
    page = f"[docs/expansion.md](<{docs}/expansion.md>)" if docs else "`docs/expansion.md`"
    caveat = tr(
        "The expansion's rulebook was not to hand, so some values may differ from your box. See "
        "`/tzolkin rules topic:Expansion`, or {page} in the bot's manual.",
        page=page,
    )
    handicap = tr(
        "With four players, the first starts on {first} VP and the last on +{last}. With fewer "
        "there is no handicap.",
        first=points(HANDICAP[0]),
        last=HANDICAP[-1],
    )
    notes = []
    if "handicap" in options:
        notes.append(handicap)
    if players == MOST_PLAYERS:
        notes.append(tr("Five players need quick actions, so they are on."))
    if modules_for(players, options):
        notes.append(caveat)
    return notes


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
