"""A pseudo-language, in which any English that was not translated stands out.

It has every message of the catalogs in full-width letters, and two fifths longer.
"""

import re
import string
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from bot.chat.ui import descriptions
from bot.games import GAMES
from engine import language
from tests.harness.simulated.shown import Shown
from tests.harness.simulated.strictness import Strictness
from tools import catalogs

LOCALE = "ru"
"""Babel joins its lists with no Latin letters."""
_PADDING = "‥"
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
_NARROW = {wide: letter for letter, wide in _WIDE.items()} | {ord(_PADDING): None}
_KEPT = re.compile(r"(\{\w*\}|`[^`]*`|<[^<>\s]+>)")
_NOT_WORDS = re.compile(r"(?<!\\)`[^`]*`|<[^<>\s]+>|https://\S+|\S+\.md")
_ALWAYS_ALLOWED = (
    *("UTC", "NE", "SE", "SW", "NW"),  # The last four are Tikal's directions, as they are typed.
    *("A blank picture", "Access to file uploads has been limited"),  # The harness's own.
)
_SHOWN_AS_WORDS = ("content", "label", "placeholder", "description", "title", "name")


@cache
def _collected():
    return {(message.context, catalogs.forms(message.id)[0]) for message in catalogs.from_source()}


@cache
def _widened(text):
    pieces = _KEPT.split(text)
    pieces[::2] = [piece.translate(_WIDE) for piece in pieces[::2]]
    letters = sum(letter.isalpha() for piece in pieces[::2] for letter in piece)
    return "".join(pieces) + _PADDING * (letters * 2 // 5)


class _Catalog(NullTranslations):
    def npgettext(self, context, singular, plural, count):
        text = singular if count == 1 else plural
        return _widened(text) if (context, singular) in _collected() else text

    def ngettext(self, singular, plural, count):
        return self.npgettext(None, singular, plural, count)

    def pgettext(self, context, message):
        return self.npgettext(context, message, message, 1)

    def gettext(self, message):
        return self.pgettext(None, message)


def in_english(text):
    return text.translate(_NARROW)


@contextmanager
def offered():
    """Add the language, and have the harness read it as English."""
    real, own = language._catalog, _Catalog()
    with (
        patch.dict(language.LANGUAGES, {LOCALE: _widened("Pseudo")}),
        patch.object(language, "_catalog", lambda code: own if code == LOCALE else real(code)),
        patch.object(descriptions, "_by_locale", cache(descriptions._by_locale.__wrapped__)),
        patch.object(Shown, "read", staticmethod(in_english)),
    ):
        yield


def english_in(text, allowed=()):
    """List the English words in a text, apart from code, links and the allowed phrases."""
    text = _NOT_WORDS.sub(" ", text).replace("\\", "")
    for phrase in sorted(allowed, key=len, reverse=True):
        if phrase in text:
            text = re.sub(rf"(?<![A-Za-z]){re.escape(phrase)}(?![A-Za-z])", " ", text)
    return re.findall("[A-Za-z]{2,}(?![A-Za-z]*…)", text)


def texts_in(payload):
    """Yield all that a person reads of a request to Discord."""
    if isinstance(payload, list):
        for item in payload:
            yield from texts_in(item)
    elif isinstance(payload, dict):
        if (
            "name" in payload and "value" in payload
        ):  # A suggestion may begin with its canonical steps.
            yield payload["name"].removeprefix(payload["value"])
            return
        for key, value in payload.items():
            if key in _SHOWN_AS_WORDS and isinstance(value, str):
                yield value
            elif key != "emoji":
                yield from texts_in(value)


def _without_names(text):
    """Take out the names of commands, zones and cities, which are English on purpose."""
    text = re.sub(r"^[^:]*: (?=\w+/)|^(### )?/\w+", "", text)
    return re.sub(r"\b[A-Z][a-z]+/[A-Z][A-Za-z/ -]+", "", text)


@contextmanager
def english_sent(*typed):
    """Offer the language, and yield a mapping of each English word that is sent to its text.

    `typed` has what people wrote, such as their names.
    """
    found, send = {}, Strictness.__call__
    titles = [game.wording.TITLE for game in GAMES.values()]
    allowed = [*typed, *titles, *language.LANGUAGES.values(), *_ALWAYS_ALLOWED]

    def read(strictness, backend, method, path, *, json=None, **more):
        if "/commands" not in path and "/emojis" not in path:
            for text in texts_in(json):
                if words := english_in(_without_names(text), allowed):
                    found.setdefault(words[0], in_english(text))
        return send(strictness, backend, method, path, json=json, **more)

    with offered(), patch.object(Strictness, "__call__", read):
        yield found
