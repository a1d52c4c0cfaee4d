"""The lists from which a language is chosen. Each language goes by its own name."""

from discord import app_commands, ui

from bot.chat.ui import controls
from bot.chat.ui.controls import Item, control_id, option
from bot.host import languages
from bot.host.person import Person
from bot.store.models import Table
from bot.store.queries.seasons import Season
from engine.language import LANGUAGES, tr

OF_TABLE, OF_SEASON = "language", "seasonlanguage"
_GLOBE = "🌐"
"""It shows the way back to someone who has chosen a language that they cannot read."""


def choices(automatic: str) -> list[app_commands.Choice[str]]:
    """List the languages for a command's option, after the marked name of the default."""
    names = {languages.AUTOMATIC: automatic, **LANGUAGES}
    return [app_commands.Choice(name=name, value=value) for value, name in names.items()]


def _row(custom_id: str, labels: dict[str, str], chosen: str) -> Item:
    options = [
        option(label, language, is_chosen=language == chosen, emoji=_GLOBE)
        for language, label in labels.items()
    ]
    return ui.ActionRow(controls.drop_down(tr("Language…"), custom_id, options))


def own(chosen: str | None) -> Item:
    labels = {languages.AUTOMATIC: tr("The language of my Discord"), **LANGUAGES}
    return _row(control_id("set", "language"), labels, chosen or languages.AUTOMATIC)


def _posts_in() -> dict[str, str]:
    return {
        language: tr("Public posts: {language}", language=name)
        for language, name in LANGUAGES.items()
    }


def of_table(table: Table, person: Person) -> list[Item]:
    """Return the list of a table's languages, or nothing for someone who may not choose."""
    if not languages.may_choose_for(table, person):
        return []
    return [_row(control_id(OF_TABLE, table.id), _posts_in(), table.language)]


def of_season(season: Season) -> Item:
    return _row(control_id(OF_SEASON, season.id), _posts_in(), season.language)
