"""Commands' descriptions in every language. They are written in English, and translated here."""

from collections.abc import Callable
from functools import cache
from typing import Any

from bot.chat.ui import limits
from engine.language import ENGLISH, LANGUAGES, call_in, tr

_COMPOSED: dict[str, Callable[[], str]] = {}


def composed(words: Callable[[], str]) -> str:
    """Return in English a description that has places, and remember how to translate it."""
    english = call_in(ENGLISH, words)
    _COMPOSED[english] = words
    return english


def translated(english: str) -> str:
    """Translate a description that was marked or composed."""
    return _COMPOSED[english]() if english in _COMPOSED else tr(english)


@cache
def _by_locale(english: str) -> dict[str, str]:
    """Translate into every language that has other words. Discord gives es-419 those of es-ES."""
    found = {language: call_in(language, translated, english) for language in LANGUAGES}
    return {
        language: limits.clipped(words, limits.DESCRIPTION)
        for language, words in found.items()
        if words != english
    }


def localise(command: dict[str, Any]) -> None:
    """Add the translations to a command's payload, and to those of its options and choices.

    discord.py's own translator does this only while it syncs, which is after the bot has had to
    decide whether anything changed.
    """
    command["description_localizations"] = _by_locale(command["description"])
    for choice in command.get("choices", ()):
        choice["name_localizations"] = _by_locale(choice["name"])
    for option in command.get("options", ()):
        localise(option)
